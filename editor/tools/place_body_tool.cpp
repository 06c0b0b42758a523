#include "editor/tools/place_body_tool.h"

#include "core/edit/bodies/body_names.h"
#include "core/model/bodies/posed.h"
#include "editor/document/document.h"
#include "editor/tools/aim.h"
#include "editor/tools/tool_box.h"

#include <QCoreApplication>

namespace hw {
namespace {

constexpr const char* placeBodyId = "place-body";
/// Each ghost is meshed by itself, so a large branch shows its first bodies and its outline.
constexpr std::size_t mostGhostBodies = 32;

class PlaceBodyTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(hw::PlaceBodyTool)

public:
    using Tool::Tool;

    void hold(FloatingBody floating) {
        held_ = std::move(floating);
        turn_ = rotationOf(source(*held_).bodies()[held_->top].turn);
        spot_.reset();
    }

    void hover(const ToolInput& input) override {
        if (held_ && !source(*held_).bodies().contains(held_->top))
            cancel();
        const std::optional<Spot> spot = held_ ? spotFor(*held_, input) : std::nullopt;
        if (spot == spot_ && revision_ == document().revision())
            return;
        spot_ = spot;
        revision_ = document().revision();
        shown_ = held_ && spot ? preview(*held_, *spot) : ToolFeedback();
    }

    void press(const ToolInput& /*input*/) override {
        if (!held_ || !spot_)
            return;
        const FloatingBody held = *held_;
        document().restructure(held.name, placed(held, *spot_));
        if (!held.stamp)
            cancel();
    }

    void leave() override {
        spot_.reset();
        shown_ = {};
    }

    bool turn(const AxisMap& map) override {
        if (!map.isReflection())
            turn_ = Placement::of({map}).basis * turn_;
        return true;
    }

    bool cancel() override {
        const bool wasHolding = std::exchange(held_, std::nullopt).has_value();
        leave();
        if (wasHolding && toolBox().currentInfo().id == placeBodyId)
            toolBox().activatePrevious();
        return wasHolding;
    }

    bool interrupt() override { return held_ && !held_->stamp && cancel(); }

    ToolFeedback feedback() const override {
        ToolFeedback shown = shown_;
        shown.hint = tr("Click to put the body down · %1: turn · Esc: done")
                         .arg("{block.turn}, {block.tip}, {block.roll}");
        return shown;
    }

private:
    struct Spot {
        BodyId parent = mainBody;
        Placement frame;

        friend bool operator==(const Spot&, const Spot&) = default;
    };

    const Ship& source(const FloatingBody& held) const {
        return held.link == Link::ToOriginals ? document().committedShip() : held.source;
    }

    /// Around the branch, in its parent's frame, with its origin at zero.
    Bounds turnedBounds(const FloatingBody& held) const {
        const Ship& from = source(held);
        const Body& top = from.bodies()[held.top];
        const Placement toRest =
            Placement{{}, turn_} * top.inParent(0).inverse() * from.bodies().node(top.parent).frame.inverse();
        Bounds bounds;
        for (const Body& body : from.bodies().branch(held.top))
            if (body.id == held.top || from.blocksOf(held.top).empty())
                bounds = bounds.united((toRest * from.bodies().node(body.id).placement)(
                    Bounds::of(from.blocksOf(body.id).bounds())));
        return bounds.empty() ? Bounds{glm::dvec3(0), glm::dvec3(0)} : bounds;
    }

    /// It stands centred on the face under the pointer, in that body's axes.
    std::optional<Spot> spotFor(const FloatingBody& held, const ToolInput& input) const {
        const Ship& ship = document().committedShip();
        const std::optional<BodyHit> found = pickBody(ship, input.ray, document().section().shown());
        const std::optional<Aim> aim = found ? Aim{found->hit.cell, found->hit.side, {}} : aimAtGround(input);
        if (!aim)
            return std::nullopt;
        const BodyId parent = found ? found->body : mainBody;
        const BodyTree::Node& node = ship.bodies().node(parent);
        const Placement toFrame = node.frame.inverse() * node.placement;
        const Direction side = nearestDirection(toFrame.basis * glm::dvec3(vectorOf(aim->side)));
        const glm::dvec3 face = toFrame(Box::of(aim->cell).center() + glm::dvec3(vectorOf(aim->side)) / 2.0);

        const Bounds bounds = turnedBounds(held);
        const double step = std::min(source(held).bodies()[held.top].scale, ship.bodies()[parent].scale);
        // Finer blocks can stand anywhere on the face, also halfway up a slope.
        const bool isFiner = found && step < ship.bodies()[parent].scale;
        const glm::dvec3 point = isFiner ? node.frame.inverse()(input.ray.at(found->hit.distance)) : face;
        glm::dvec3 position = glm::floor((point - bounds.center()) / step + 0.5 + 1e-6) * step;
        const int axis = axisOf(side);
        position[axis] = (isFiner ? std::round(point[axis] / step) * step : face[axis]) -
                         (isPositive(side) ? bounds.low : bounds.high)[axis];
        return Spot{parent, node.frame * Placement{position, turn_}};
    }

    BodyOutcome placed(const FloatingBody& held, const Spot& spot) const {
        return placeBranch(document().committedShip(), source(held), held.top, spot.parent, spot.frame,
                           held.link);
    }

    ToolFeedback preview(const FloatingBody& held, const Spot& spot) const {
        const BodyOutcome outcome = placed(held, spot);
        ToolFeedback shown;
        for (const Body& body : outcome.ship.bodies().all())
            if (!document().committedShip().bodies().contains(body.id) &&
                shown.ghosts.size() < mostGhostBodies)
                shown.ghosts.push_back({outcome.ship.blocksOf(body.id), Cell(0), std::nullopt,
                                        outcome.ship.bodies().node(body.id).placement});
        if (shown.ghosts.size() == mostGhostBodies)
            shown.sketch.addOutline(
                cellsAround(boundsOfBranch(outcome.ship, outcome.active.value_or(mainBody))),
                {0xFFFFFF, 0.9F, 1.5F, true});
        return shown;
    }

    std::optional<FloatingBody> held_;
    glm::dmat3 turn_{1};
    std::optional<Spot> spot_;
    /// What `shown_` was made for.
    Document::Revision revision_ = 0;
    ToolFeedback shown_;
};

} // namespace

void floatBody(ToolBox& tools, FloatingBody floating) {
    static_cast<PlaceBodyTool&>(tools.tool(placeBodyId)).hold(std::move(floating));
    tools.activate(placeBodyId);
}

FloatingBody branchOfPiece(Ship piece, const QString& name) {
    const BodyId top = topOfPiece(piece);
    if (Body main = piece.bodies()[mainBody]; top == mainBody && main.name == Body().name) {
        main.name = BodyNames(piece.bodies()).take(name.toStdString());
        piece.setBody(main);
    }
    return {std::move(piece), top, Link::None, {}};
}

ToolInfo placeBodyTool() {
    return {.id = placeBodyId,
            .name = PlaceBodyTool::tr("Place body"),
            .description = {},
            .shortcut = {},
            .group = UnlistedTools,
            .create = makeTool<PlaceBodyTool>,
            .worksInShip = true};
}

} // namespace hw
