#include "core/report/display_names.h"
#include "editor/features/bodies/body_editor.h"
#include "editor/features/bodies/ui/body_pages.h"
#include "editor/shell/number_field.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

namespace hw {
namespace {

class JointPage : public BodyPage {
    Q_DECLARE_TR_FUNCTIONS(hw::JointPage)

public:
    explicit JointPage(BodyEditor& editor)
        : editor_(editor), kind_(new QComboBox), axis_(new QComboBox), slider_(new QSlider(Qt::Horizontal)),
          min_(addTravelField("jointMin", tr("The least value"), &Joint::min)),
          max_(addTravelField("jointMax", tr("The greatest value"), &Joint::max)),
          value_(addTravelField("jointValue", tr("The present value"), &Joint::value)) {
        kind_->setObjectName("jointKind");
        kind_->setAccessibleName(tr("Kind of joint"));
        kind_->addItems({tr("Fixed"), tr("Hinge"), tr("Slider")});
        connect(kind_, &QComboBox::currentIndexChanged, this, [this](int index) {
            editor_.setJointKind(index == 0 ? std::nullopt
                                            : std::optional(static_cast<Joint::Kind>(index - 1)));
            refresh();
        });
        axis_->setObjectName("jointAxis");
        axis_->setAccessibleName(tr("The body's axis that it turns about or slides along"));
        axis_->setToolTip(axis_->accessibleName());
        for (const Direction direction : allDirections)
            axis_->addItem(displayName(direction));
        connect(axis_, &QComboBox::currentIndexChanged, this, [this](int index) {
            changeJoint(tr("Change joint"), {}, [&](Joint& joint) { joint.axis = allDirections[index]; });
        });
        slider_->setObjectName("jointSlider");
        slider_->setAccessibleName(tr("Pose the joint"));
        connect(slider_, &QSlider::valueChanged, this, [this](int step) {
            changeJoint(tr("Pose joint"), "jointValue", [&](Joint& joint) {
                joint.value =
                    std::clamp(tidied(std::lerp(joint.min, joint.max, 1.0 * step / slider_->maximum())),
                               joint.min, joint.max);
            });
        });
        const std::array pivotNames{tr("The pivot, in the body's blocks to starboard"),
                                    tr("The pivot, in the body's blocks up"),
                                    tr("The pivot, in the body's blocks aft")};
        for (int axis = 0; axis < 3; ++axis) {
            pivot_[axis] = new NumberField(QString("bodyPivot") + QChar('X' + axis), pivotNames[axis],
                                           limits::maxBodyDistance);
            pivot_[axis]->setSingleStep(0.5);
            connect(pivot_[axis], &QDoubleSpinBox::valueChanged, this, [this, axis](double cells) {
                editor_.pose(
                    tr("Move pivot"), [&](Body& body) { body.pivot[axis] = cells; }, "body pivot");
                refresh();
            });
        }
        auto* form = new QFormLayout(this);
        form->setContentsMargins(0, 4, 0, 0);
        form->setVerticalSpacing(3);
        form->addRow(tr("Joint"), fieldRow({kind_, axis_}));
        form->addRow(tr("Pivot"), fieldRow({pivot_.begin(), pivot_.end()}));
        form->addRow(tr("Limits"), fieldRow({min_, max_}));
        form->addRow(tr("Pose"), fieldRow({slider_, value_}));
    }

    void refresh() override {
        const Body& body = editor_.active();
        const Joint joint = body.joint.value_or(Joint{.min = 0, .max = 0});
        const bool isHinge = joint.kind == Joint::Kind::Hinge;
        const double unit = joint.unit(editor_.document().ship().blockSizeM);
        const std::array quiet{QSignalBlocker(kind_), QSignalBlocker(axis_), QSignalBlocker(slider_)};
        kind_->setCurrentIndex(body.joint ? static_cast<int>(joint.kind) + 1 : 0);
        kind_->setEnabled(body.id != mainBody);
        axis_->setCurrentIndex(indexOf(joint.axis));
        // A step is a degree, or a twentieth of a block.
        const double travel = joint.max - joint.min;
        slider_->setMaximum(
            static_cast<int>(std::clamp(std::round(isHinge ? travel : 20 * travel / body.scale), 1.0, 1e4)));
        slider_->setValue(travel > 0 ? qRound((joint.value - joint.min) / travel * slider_->maximum()) : 0);
        for (const auto& [field, number] :
             {std::pair(min_, joint.min), std::pair(max_, joint.max), std::pair(value_, joint.value)}) {
            field->setSuffix(isHinge ? "°" : tr(" m"));
            field->setSingleStep(isHinge ? 5 : body.scale * unit);
            field->display(number * unit);
        }
        for (QWidget* widget : std::initializer_list<QWidget*>{axis_, slider_, min_, max_, value_})
            widget->setEnabled(body.joint.has_value());
        for (int axis = 0; axis < 3; ++axis)
            pivot_[axis]->display(body.pivot[axis]);
    }

private:
    NumberField* addTravelField(const QString& id, const QString& name, double Joint::*number) {
        auto* field = new NumberField(id, name, 1e9);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, id, number](double typed) {
            changeJoint(number == &Joint::value ? tr("Pose joint") : tr("Change joint"), id,
                        [&](Joint& joint) {
                            joint.*number = typed / joint.unit(editor_.document().ship().blockSizeM);
                            // A limit pushes the other one along.
                            joint.max = number == &Joint::min ? std::max(joint.min, joint.max) : joint.max;
                            joint.min = std::min(joint.min, joint.max);
                            joint.value = std::clamp(joint.value, joint.min, joint.max);
                        });
        });
        return field;
    }

    void changeJoint(const QString& step, const QString& mergeKey,
                     const std::function<void(Joint&)>& change) {
        const auto changeBody = [&](Body& body) {
            if (body.joint)
                change(*body.joint);
        };
        editor_.pose(step, changeBody, mergeKey);
        refresh();
    }

    BodyEditor& editor_;
    QComboBox* kind_;
    QComboBox* axis_;
    QSlider* slider_;
    NumberField* min_;
    NumberField* max_;
    NumberField* value_;
    std::array<NumberField*, 3> pivot_{};
};

} // namespace

BodyPage* makeJointPage(BodyEditor& editor) {
    return new JointPage(editor);
}

} // namespace hw
