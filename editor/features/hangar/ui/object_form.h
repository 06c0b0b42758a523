#pragma once

#include "core/hangar/hangar_object.h"

#include <QWidget>

class QDoubleSpinBox;
class QFormLayout;

namespace hw {

class Hangar;

/// The figures of the hangar's selected object.
class ObjectForm : public QWidget {
    Q_OBJECT

public:
    explicit ObjectForm(Hangar& hangar);

private:
    struct Field {
        QDoubleSpinBox* box;
        std::function<double&(HangarObject&)> valueIn;
        /// What the box shows for a value of 1.
        double unit;
    };
    QDoubleSpinBox* addField(const QString& id, const QString& name, const QString& step,
                             std::function<double&(HangarObject&)> valueIn, double unit = 1);
    QWidget* makePlaneButtons();
    void showSelected();

    Hangar& hangar_;
    QFormLayout* form_;
    std::vector<Field> fields_;
    QWidget* looks_ = nullptr;
    QWidget* planes_ = nullptr;
};

} // namespace hw
