#include "editor/features/bodies/body_editor.h"
#include "editor/features/bodies/ui/body_pages.h"
#include "editor/shell/number_field.h"

#include <QFormLayout>

namespace hw {
namespace {

/// Its arrows halve and double, since finer blocks should fit the coarser ones.
class BlockSizeField : public NumberField {
public:
    using NumberField::NumberField;
    void stepBy(int steps) override { setValue(std::ldexp(value(), steps)); }
};

class PlacePage : public BodyPage {
    Q_DECLARE_TR_FUNCTIONS(hw::PlacePage)

public:
    explicit PlacePage(BodyEditor& editor)
        : editor_(editor), size_(new BlockSizeField("bodyBlockSize", tr("Metres per block"), 1e4)) {
        size_->setDecimals(6);
        size_->setMinimum(0.0001);
        size_->setSuffix(tr(" m"));
        connect(size_, &QDoubleSpinBox::valueChanged, this, [this](double metres) {
            editor_.run(
                tr("Set block size"),
                [&](const Ship& ship) { return setBlockSize(ship, editor_.active().id, metres); },
                "body size");
            refresh();
        });
        const std::array placeNames{tr("Metres to starboard"), tr("Metres up"), tr("Metres aft")};
        const std::array turnNames{tr("Pitch, in degrees"), tr("Yaw, in degrees"), tr("Roll, in degrees")};
        for (int axis = 0; axis < 3; ++axis) {
            const QChar letter('X' + axis);
            places_[axis] = new NumberField(QString("bodyPosition") + letter, placeNames[axis], 1e9);
            connect(places_[axis], &QDoubleSpinBox::valueChanged, this,
                    [this, axis](double metres) { move(axis, metres); });
            turns_[axis] = new NumberField(QString("bodyTurn") + letter, turnNames[axis], 360);
            turns_[axis]->setSingleStep(15);
            turns_[axis]->setSuffix("°");
            connect(turns_[axis], &QDoubleSpinBox::valueChanged, this,
                    [this, axis](double degrees) { turn(axis, degrees); });
        }
        auto* form = new QFormLayout(this);
        form->setContentsMargins(0, 4, 0, 0);
        form->setVerticalSpacing(3);
        form->addRow(tr("Blocks"), fieldRow({size_}));
        form->addRow(tr("Place"), fieldRow({places_.begin(), places_.end()}));
        form->addRow(tr("Turn"), fieldRow({turns_.begin(), turns_.end()}));
    }

    void refresh() override {
        const Body& body = editor_.active();
        const double metres = editor_.document().ship().blockSizeM;
        size_->display(body.scale * metres);
        for (int axis = 0; axis < 3; ++axis) {
            places_[axis]->setSingleStep(body.scale * metres);
            places_[axis]->display(body.position[axis] * metres);
            turns_[axis]->display(std::abs(body.turn[axis]) > 360 ? std::remainder(body.turn[axis], 360)
                                                                  : body.turn[axis]);
            places_[axis]->setEnabled(body.id != mainBody);
            turns_[axis]->setEnabled(body.id != mainBody);
        }
    }

private:
    void move(int axis, double metres) {
        editor_.pose(
            tr("Move body"),
            [&](Body& body) { body.position[axis] = metres / editor_.document().ship().blockSizeM; },
            "body position");
        refresh();
    }

    /// About the point that the gizmo holds it by, as an arc would.
    void turn(int axis, double degrees) {
        const auto change = [&](Body& body) {
            const glm::dvec3 handle = handleOfBody(editor_.document().committedShip(), body.id) * body.scale;
            const glm::dvec3 before = body.inParent(0)(handle);
            body.turn[axis] = degrees;
            body.position = tidied(body.position + before - body.inParent(0)(handle));
        };
        editor_.pose(tr("Turn body"), change, "body turn");
        refresh();
    }

    BodyEditor& editor_;
    NumberField* size_;
    std::array<NumberField*, 3> places_{};
    std::array<NumberField*, 3> turns_{};
};

} // namespace

BodyPage* makePlacePage(BodyEditor& editor) {
    return new PlacePage(editor);
}

} // namespace hw
