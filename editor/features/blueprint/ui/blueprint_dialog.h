#pragma once

#include "core/formats/blueprint/blueprint_format.h"
#include "editor/document/jobs.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace hw {

struct BlueprintSummary;

/// Asks where and how to write a blueprint, and shows beforehand what would be substituted or lost.
class BlueprintDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` is offered unless the ship's source document has one.
    BlueprintDialog(QWidget* parent, Jobs& jobs, Ship ship, const QString& name);
    ~BlueprintDialog() override;

    BlueprintFolder folder() const;
    BlueprintOptions options() const;
    bool removesCache() const;

    void accept() override;

private:
    void layOut();
    void browse();
    void showTarget();
    void summarize();
    void showSummary(const BlueprintSummary& summary);

    Jobs& jobs_;
    Ship ship_;
    Jobs::Id summaryJob_ = 0;
    /// Until then the name may still change to the source's.
    bool summarized_ = false;
    QLineEdit* name_;
    QLineEdit* parentFolder_;
    QComboBox* grid_;
    QCheckBox* stripOwners_;
    QCheckBox* removeCache_;
    QLabel* target_;
    QPlainTextEdit* summary_;
    QPushButton* export_ = nullptr;
};

} // namespace hw
