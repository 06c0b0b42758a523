#pragma once

#include "core/hangar/hangar_object.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace hw {

/// Asks for a fleet's ship and its formation.
class FleetDialog : public QDialog {
    Q_OBJECT

public:
    /// `shipPaths` are the ships on offer; an empty path is the edited ship. `browse` asks for one more.
    FleetDialog(QWidget* parent, HangarObject fleet, const QStringList& shipPaths,
                std::function<QString()> browse);

    HangarObject fleet() const;

private:
    /// Selects it, and adds it first if it is new.
    void offer(const QString& path);

    HangarObject fleet_;
    QComboBox* ship_;
    QSpinBox* copies_;
    QComboBox* pattern_;
    QDoubleSpinBox* spacing_;
};

} // namespace hw
