#include "core/formats/blueprint/export/joint_fields.h"

#include "core/text/plain_text.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>
#include <set>

namespace hw::blueprint {
namespace {

/// How a head stands in the frame of its base.
struct Stance {
    /// In metres.
    glm::dvec3 offset{0};
    glm::dvec3 axis{0};
    /// In degrees, with the game's sign.
    double angle = 0;

    Stance(const Placement& base, const Placement& head) {
        const glm::dmat3 back = glm::transpose(base.basis / base.scale());
        const glm::dmat3 turn = back * (head.basis / head.scale());
        offset = back * (head.position - base.position);
        axis = turn[1];
        angle = glm::degrees(std::atan2(turn[0].z, turn[0].x));
    }
};

/// From the middle of a piston to that of its head, when it is drawn in.
double retractedLengthOf(const GameId& piston, GridSize grid) {
    return grid == GridSize::Small ? 0.03 : piston.type == "PistonBase" ? 1.41 : 0.16;
}

double nearestTurnTo(double wanted, double degrees) {
    return degrees + 360 * std::round((wanted - degrees) / 360);
}

class JointFiller {
    Q_DECLARE_TR_FUNCTIONS(JointFiller)

public:
    JointFiller(const Matching& matching, Entities& entities)
        : matching_(matching), bodies_(matching.ship.bodies()), entities_(entities) {
        for (std::size_t place = 0; place < matching.grids.size(); ++place)
            gridOfBody_[matching.grids[place].body] = place;
    }

    QStringList run() {
        for (const SourceLink& link : matching_.original.links)
            if (const std::optional<Spot>& base = matching_.spotOf(link.base),
                &head = matching_.spotOf(link.head);
                base && head)
                keepLink(link, *base, *head);
        for (std::size_t place = 0; place < matching_.grids.size(); ++place)
            linkToParent(place);
        for (Entity& entity : entities_.all())
            dropStaleLink(entity);
        for (const auto& [body, agrees] : held_)
            if (!agrees)
                notes_ << tr("The joint of “%1” does not move as the blocks that hold it do, so it is not "
                             "exported. In the game, those blocks decide.")
                              .arg(excerptOf(bodies_[body].name));
        return notes_;
    }

private:
    using SpotKey = std::tuple<std::size_t, int, int, int>;
    static SpotKey keyOf(const Spot& spot) {
        return {spot.grid, spot.anchor.x, spot.anchor.y, spot.anchor.z};
    }

    const Body& bodyOf(const Spot& spot) const { return bodies_[matching_.grids[spot.grid].body]; }

    /// The body that hangs by this pair, if the two are parent and child.
    const Body* childOf(const Spot& base, const Spot& head) const {
        if (base.grid == head.grid)
            return nullptr;
        if (bodyOf(head).id != mainBody && bodyOf(head).parent == bodyOf(base).id)
            return &bodyOf(head);
        return bodyOf(base).id != mainBody && bodyOf(base).parent == bodyOf(head).id ? &bodyOf(base)
                                                                                     : nullptr;
    }

    /// The joint of the body that hangs by the pair, in the game's units and with its sign.
    std::optional<Travel> travelOf(Coupling kind, const Spot& base, const Spot& head) const {
        const Body* const child = childOf(base, head);
        if (!child || !child->joint ||
            (child->joint->kind == Joint::Kind::Slider) != (kind == Coupling::Piston))
            return std::nullopt;
        const Joint& joint = *child->joint;
        const double along = glm::dot(bodies_.node(child->id).frame.basis * glm::dvec3(vectorOf(joint.axis)),
                                      travelAxisOf(kind, matching_.frameOf(base)));
        if (std::abs(along) < 0.9)
            return std::nullopt;
        const double unit =
            joint.unit(matching_.ship.blockSizeM) * ((along > 0) == (child == &bodyOf(head)) ? 1 : -1);
        return Travel{std::min(joint.min * unit, joint.max * unit),
                      std::max(joint.min * unit, joint.max * unit), joint.value * unit};
    }

    void claim(Coupling kind, const Spot& base, const Spot& head) {
        linked_.insert({keyOf(base), keyOf(head)});
        if (const Body* const child = childOf(base, head))
            held_[child->id] |=
                kind == Coupling::Connector ? !child->joint : travelOf(kind, base, head).has_value();
    }

    void writeValue(Coupling kind, const Spot& base, double value) {
        const std::string_view name = kind == Coupling::Piston ? "CurrentPosition" : "CurrentAngle";
        entities_.at(base).fields[name] =
            numberElement(name, kind == Coupling::Piston ? value : glm::radians(value));
    }

    /// The joint's zero need not be the game's, so its limits are taken as distances from `value`.
    void writeLimits(Coupling kind, const Spot& base, const Spot& head, const Travel& joint, double value) {
        const Travel full = fullTravelOf(kind, matching_.grids[base.grid].size);
        const std::array limits{joint.min + value - joint.value, joint.max + value - joint.value};
        const bool slides = kind == Coupling::Piston;
        // One whole turn is how a rotor without limits is shown.
        const double span = joint.max - joint.min;
        const bool spins =
            kind == Coupling::Rotor && (std::abs(span - 360) < 1e-6 || span >= full.max - full.min);
        BlockFields& fields = entities_.at(base).fields;
        for (const int end : {0, 1}) {
            const std::string_view name =
                slides ? std::array{"MinLimit", "MaxLimit"}[end] : std::array{"MinAngle", "MaxAngle"}[end];
            const double limit = std::clamp(limits[end], full.min, full.max);
            fields[name] = spins ? "" : numberElement(name, slides ? limit : glm::radians(limit));
        }
        if (!spins && (limits[0] < full.min - 0.05 || limits[1] > full.max + 0.05))
            notes_ << tr("The game cannot move “%1” as far as its joint allows, so its limits are narrower "
                         "there.")
                          .arg(excerptOf(childOf(base, head)->name));
    }

    void keepLink(const SourceLink& link, const Spot& base, const Spot& head) {
        claim(link.kind, base, head);
        const GridSize sizeBefore = matching_.outline.ship.grids[link.base.grid].size;
        const double growth = metersOf(matching_.grids[base.grid].size) / metersOf(sizeBefore);
        const Stance was(matching_.originalFrameOf(link.base), matching_.originalFrameOf(link.head));
        const Stance is(matching_.frameOf(base), matching_.frameOf(head));
        const bool slides = link.kind == Coupling::Piston;
        const glm::dvec3 drift = (is.offset - growth * was.offset) * glm::dvec3(1, slides ? 0 : 1, 1);
        // A connector may be rolled about its nose, and a wheel has no saved angle.
        if (glm::length(drift) > 0.05 ||
            (link.kind != Coupling::Connector && glm::distance(is.axis, was.axis) > 0.03))
            if (link.kind != Coupling::Connector || keyOf(base) < keyOf(head))
                notes_ << tr("“%1” no longer stands where “%2” holds it. The game will pull it back, or "
                             "break the joint.")
                              .arg(excerptOf(bodyOf(head).name), excerptOf(bodyOf(base).name));
        if (link.kind == Coupling::Connector || link.kind == Coupling::Wheel)
            return;

        const Travel saved =
            savedTravelOf(link.kind, sizeBefore, XmlFields(matching_.outline[link.base].xml));
        const std::optional<Travel> joint = travelOf(link.kind, base, head);
        const double value =
            slides ? std::max(0.0, growth * (saved.value - was.offset.y) + is.offset.y)
                   : nearestTurnTo(joint.value_or(saved).value, saved.value + is.angle - was.angle);
        if (std::abs(value - (slides ? std::max(0.0, saved.value) : saved.value)) > 1e-4)
            writeValue(link.kind, base, value);
        if (joint && std::abs(joint->min - saved.min) + std::abs(joint->max - saved.max) > 1e-4)
            writeLimits(link.kind, base, head, *joint, value);
    }

    std::vector<CouplingBlock> freeBlocksOf(std::size_t grid) {
        const auto [entry, isNew] = couplingBlocks_.try_emplace(grid);
        if (isNew)
            entry->second = couplingBlocksIn(matching_.ship.gridOf(matching_.grids[grid].body));
        std::erase_if(entry->second, [&](const CouplingBlock& each) {
            return linked_.contains(keyOf({grid, each.anchor, each.block}));
        });
        return entry->second;
    }

    void linkToParent(std::size_t place) {
        const Body& body = bodies_[matching_.grids[place].body];
        const auto parent = gridOfBody_.find(body.parent);
        if (body.id == mainBody || held_.contains(body.id) || parent == gridOfBody_.end())
            return;
        const std::optional<CouplingPair> pair =
            findCoupling(matching_.catalog(), freeBlocksOf(parent->second), freeBlocksOf(place),
                         bodies_.node(body.parent).placement.inverse() * bodies_.node(body.id).placement,
                         metersOf(matching_.grids[parent->second].size));
        if (!pair && body.joint)
            notes_ << tr("“%1” has a joint, but its head stands at no free base, so it will come loose in "
                         "the game.")
                          .arg(excerptOf(body.name));
        // Grids that merely stood near each other in the source stay apart.
        if (!pair || (!body.joint && matching_.grids[place].source))
            return;
        const Spot above{parent->second, pair->inParent.anchor, pair->inParent.block};
        const Spot below{place, pair->inChild.anchor, pair->inChild.block};
        makeLink(pair->kind, pair->isReversed ? below : above, pair->isReversed ? above : below);
    }

    void makeLink(Coupling kind, const Spot& base, const Spot& head) {
        claim(kind, base, head);
        const auto name = [&](const Spot& from, std::string_view field, const Spot& to) {
            const std::int64_t id = entities_.at(to).id;
            entities_.at(from).fields[field] = textElement(field, std::to_string(id));
        };
        if (kind == Coupling::Connector) {
            name(base, "ConnectedEntityId", head);
            name(head, "ConnectedEntityId", base);
            return;
        }
        name(base, "TopBlockId", head);
        name(head, "ParentEntityId", base);
        entities_.at(base).fields["RotorEntityId"] = "";
        if (kind == Coupling::Wheel)
            return;
        const Stance stance(matching_.frameOf(base), matching_.frameOf(head));
        const GridSize size = matching_.grids[base.grid].size;
        const Travel joint = travelOf(kind, base, head).value_or(Travel());
        const double value =
            kind == Coupling::Piston
                ? std::max(0.0,
                           stance.offset.y - retractedLengthOf(matching_.gameIdOf(base.block, size), size))
                : nearestTurnTo(joint.value - (joint.min + joint.max) / 2, stance.angle);
        writeValue(kind, base, value);
        writeLimits(kind, base, head, joint, value);
    }

    /// A base must not name a head that is gone, nor a copy the head of its original.
    void dropStaleLink(Entity& entity) {
        if (entity.savedId == 0 || linked_.contains(keyOf(entity.spot)) ||
            !couplingOfBase(matching_.catalog()[entity.spot.block.type()].id))
            return;
        const XmlFields saved(entity.source ? matching_.outline[*entity.source].xml
                                            : matching_.catalog().settingsOf(entity.spot.block.type()));
        for (const std::string_view field : headIdFields)
            if (const std::int64_t head = saved.entityId(field);
                head != 0 &&
                (entity.isCopy() ? entities_.linkFrom(entity, head) == head : entities_.isGone(head)))
                entity.fields[field] = textElement(field, "0");
    }

    const Matching& matching_;
    const BodyTree& bodies_;
    Entities& entities_;
    std::map<BodyId, std::size_t> gridOfBody_;
    std::map<std::size_t, std::vector<CouplingBlock>> couplingBlocks_;
    std::set<SpotKey> linked_;
    /// The bodies that hang by a pair, and whether one of their pairs moves as their joint says.
    std::map<BodyId, bool> held_;
    QStringList notes_;
};

} // namespace

QStringList fillJointFields(const Matching& matching, Entities& entities) {
    return JointFiller(matching, entities).run();
}

} // namespace hw::blueprint
