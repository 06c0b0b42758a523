#pragma once

#include "core/formats/format.h"
#include "core/formats/mesh/mesh_options.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QTimer;

namespace hw {

class Jobs;
class MeshForm;
class MeshObjectList;
class MeshPreview;
class MeshWorkBar;
struct LoadedMesh;

/// Asks how to make a mesh into blocks. The preview is the result itself, so nothing is done twice.
class MeshImportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Destination { NewShip, Paste };
    /// Returns whether the result was taken. If not, the dialog stays open.
    using Receiver = std::function<bool(const ReadResult&, Destination)>;

    MeshImportDialog(QWidget* parent, Jobs& jobs, const QString& path, CatalogPtr catalog, Receiver receiver);

private:
    void addFields();
    void layOut();
    QLayout* makeTurnButtons();
    void showMesh(std::shared_ptr<const LoadedMesh> mesh);
    void setNose(Direction nose);
    MeshImportOptions options() const;
    void optionsChanged();
    void build();
    void showResult(std::shared_ptr<const LoadedMesh> shown, Ship ship);
    void showFailure(const QString& message);
    /// At once, or when the blocks are ready.
    void deliver(Destination destination);

    CatalogPtr catalog_;
    Receiver receiver_;
    std::shared_ptr<const LoadedMesh> mesh_;
    /// The part of it that becomes blocks. Null while it does not match the checked objects.
    std::shared_ptr<const LoadedMesh> shown_;
    /// Nothing while it does not match the fields.
    std::optional<Ship> ship_;
    std::optional<Destination> wanted_;

    MeshForm* form_;
    MeshObjectList* objects_;
    MeshPreview* preview_;
    MeshWorkBar* work_;
    QLabel* summary_;
    QLabel* warnings_;
    QTimer* pause_;
    QList<QPushButton*> deliveries_;
    QDoubleSpinBox* length_ = nullptr;
    QComboBox* up_ = nullptr;
    QComboBox* nose_ = nullptr;
    QComboBox* fill_ = nullptr;
    QDoubleSpinBox* wall_ = nullptr;
    QComboBox* fit_ = nullptr;
    QCheckBox* smooth_ = nullptr;
    QCheckBox* keepObjects_ = nullptr;
    QComboBox* symmetry_ = nullptr;
    QDoubleSpinBox* colors_ = nullptr;
    QComboBox* type_ = nullptr;
    /// The user has said where the nose points, so the format's rule no longer does.
    bool noseIsChosen_ = false;
};

} // namespace hw
