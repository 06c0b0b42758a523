#pragma once

#include <QDoubleSpinBox>
#include <QHBoxLayout>

namespace hw {

/// A number without trailing zeros, so that three fit side by side in a panel.
class NumberField : public QDoubleSpinBox {
public:
    NumberField(const QString& id, const QString& name, double limit) {
        setObjectName(id);
        setAccessibleName(name);
        setToolTip(name);
        setDecimals(4);
        setRange(-limit, limit);
        setKeyboardTracking(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    /// Without announcing it.
    void display(double number) {
        const QSignalBlocker quiet(this);
        setValue(number);
    }

protected:
    QString textFromValue(double number) const override {
        QLocale plain = locale();
        plain.setNumberOptions(QLocale::OmitGroupSeparator);
        return plain.toString(number + 0.0, 'f', QLocale::FloatingPointShortest);
    }
};

/// Equal shares of the width.
inline QWidget* fieldRow(const std::vector<QWidget*>& fields) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* field : fields) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(field, 1);
    }
    return row;
}

} // namespace hw
