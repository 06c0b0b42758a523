#include "editor/features/hangar/ui/object_form.h"

#include "editor/features/hangar/hangar.h"
#include "editor/shell/number_field.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QToolButton>

namespace hw {
ObjectForm::ObjectForm(Hangar& hangar) : hangar_(hangar), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setVerticalSpacing(3);
    const std::array placeNames{tr("Blocks to starboard"), tr("Blocks up"), tr("Blocks aft")};
    const std::array turnNames{tr("Pitch, in degrees"), tr("Yaw, in degrees"), tr("Roll, in degrees")};
    std::vector<QWidget*> places;
    std::vector<QWidget*> turns;
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter('X' + axis);
        QDoubleSpinBox* const place =
            addField(QString("Position") + letter, placeNames[axis], tr("Move object"),
                     [axis](HangarObject& object) -> double& { return object.position[axis]; });
        place->setRange(-HangarObject::maxDistance, HangarObject::maxDistance);
        places.push_back(place);
        QDoubleSpinBox* const turn =
            addField(QString("Turn") + letter, turnNames[axis], tr("Turn object"),
                     [axis](HangarObject& object) -> double& { return object.turn[axis]; });
        turn->setRange(-360, 360);
        turn->setSingleStep(15);
        turn->setSuffix("°");
        turns.push_back(turn);
    }
    form_->addRow(tr("Place"), fieldRow(places));
    form_->addRow(tr("Turn"), fieldRow(turns));

    QDoubleSpinBox* const length = addField("Length", tr("Blocks along the longest side"), tr("Scale object"),
                                            [](HangarObject& object) -> double& { return object.length; });
    length->setRange(0.1, HangarObject::maxDistance);
    QDoubleSpinBox* const opacity = addField(
        "Opacity", tr("Opacity"), tr("Change opacity"),
        [](HangarObject& object) -> double& { return object.opacity; }, 100);
    opacity->setRange(5, 100);
    opacity->setDecimals(0);
    opacity->setSingleStep(5);
    opacity->setSuffix(tr("% opaque"));
    form_->addRow(tr("Length"), looks_ = fieldRow({length, opacity}));
    form_->addRow(tr("Plane"), planes_ = makePlaneButtons());

    connect(&hangar, &Hangar::changed, this, &ObjectForm::showSelected);
    showSelected();
}

QDoubleSpinBox* ObjectForm::addField(const QString& id, const QString& name, const QString& step,
                                     std::function<double&(HangarObject&)> valueIn, double unit) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName("hangar" + id);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setDecimals(1);
    box->setKeyboardTracking(false);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, id, step, valueIn, unit](double value) {
        if (const HangarObject* const selected = hangar_.selected()) {
            HangarObject object = *selected;
            valueIn(object) = value / unit;
            hangar_.change(step, object, id);
        }
    });
    fields_.push_back({box, std::move(valueIn), unit});
    return box;
}

QWidget* ObjectForm::makePlaneButtons() {
    const auto button = [this](const QString& text, const QString& description, const glm::dvec3& turn) {
        auto* made = new QToolButton;
        made->setText(text);
        made->setToolTip(description);
        connect(made, &QToolButton::clicked, this, [this, turn] {
            if (const HangarObject* const selected = hangar_.selected()) {
                HangarObject object = *selected;
                object.turn = turn;
                hangar_.change(tr("Turn object"), object);
            }
        });
        return made;
    };
    return fieldRow({button(tr("Side"), tr("Turn the image to be seen from starboard"), {0, 90, 0}),
                     button(tr("Top"), tr("Turn the image to be seen from above"), {-90, 0, 0}),
                     button(tr("Front"), tr("Turn the image to be seen from ahead"), {0, 180, 0})});
}

void ObjectForm::showSelected() {
    const HangarObject* const selected = hangar_.selected();
    HangarObject object = selected ? *selected : HangarObject();
    for (const Field& field : fields_) {
        const QSignalBlocker quiet(field.box);
        field.box->setValue(field.valueIn(object) * field.unit);
    }
    setEnabled(selected != nullptr);
    form_->setRowVisible(looks_, object.isReference());
    form_->setRowVisible(planes_, object.kind == HangarObject::Kind::Image);
}

} // namespace hw
