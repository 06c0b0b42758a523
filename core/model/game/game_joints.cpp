#include "core/model/game/game_joints.h"

#include "core/model/device_model.h"

#include <glm/geometric.hpp>

namespace hw {
namespace {

struct CouplingTypes {
    std::string_view base;
    std::string_view head;
    Coupling kind;
};

constexpr auto couplingTypes = std::to_array<CouplingTypes>({
    {"MotorStator", "MotorRotor", Coupling::Rotor},
    {"MotorAdvancedStator", "MotorAdvancedRotor", Coupling::Rotor},
    {"ExtendedPistonBase", "PistonTop", Coupling::Piston},
    {"PistonBase", "PistonTop", Coupling::Piston},
    {"MotorSuspension", "Wheel", Coupling::Wheel},
    {"ShipConnector", "ShipConnector", Coupling::Connector},
});

std::optional<Coupling> couplingOf(std::string_view typeId, std::string_view CouplingTypes::*end) {
    if (!typeId.starts_with("se:"))
        return std::nullopt;
    const std::string_view type = typeId.substr(3, typeId.find('/') - 3);
    for (const CouplingTypes& row : couplingTypes)
        if (row.*end == type)
            return row.kind == Coupling::Rotor && typeId.find("Hinge") != std::string_view::npos
                       ? Coupling::Hinge
                       : row.kind;
    return std::nullopt;
}

/// How far the head is from where its base would hold it, in metres. Nothing where it cannot be held at all.
/// Both frames are in metres, and scaled to their blocks.
std::optional<double> misfitOf(Coupling kind, const Placement& base, const Placement& head) {
    const int axis = kind == Coupling::Connector ? 2 : 1;
    const glm::dvec3 along = glm::normalize(base.basis[axis]);
    const glm::dvec3 apart = head.position - base.position;
    const double ahead = glm::dot(apart, along);
    const double aside = glm::length(apart - ahead * along);
    // In the base's cells. A wheel rides on its spring, and a piston is long.
    const double mostAside = kind == Coupling::Wheel ? 1.6 : 0.3;
    const double mostAhead = kind == Coupling::Piston ? 6 : kind == Coupling::Hinge ? 0.3 : 3.5;
    const double leastAhead = kind == Coupling::Connector ? -mostAhead
                              : kind == Coupling::Hinge   ? -0.3
                                                          : -0.7;
    if (std::abs(glm::dot(along, glm::normalize(head.basis[axis]))) < 0.9 ||
        aside > mostAside * base.scale() || ahead > mostAhead * base.scale() ||
        ahead < leastAhead * base.scale())
        return std::nullopt;
    return aside + 0.1 * std::abs(ahead);
}

} // namespace

std::optional<Coupling> couplingOfBase(std::string_view typeId) {
    return couplingOf(typeId, &CouplingTypes::base);
}

std::optional<Coupling> couplingOfHead(std::string_view typeId) {
    return couplingOf(typeId, &CouplingTypes::head);
}

Placement CouplingBlock::frame(const Catalog& catalog) const {
    return Device{anchor, block}.frame(catalog);
}

std::vector<CouplingBlock> couplingBlocksIn(const Grid& grid) {
    const std::function couples = [&](Block block) {
        const std::string& id = grid.typeOf(block).id;
        return block.isAnchor() && (couplingOfBase(id) || couplingOfHead(id));
    };
    std::vector<CouplingBlock> found;
    for (const PlacedBrick& placed : grid.blocks.bricks())
        placed.brick->maskWhere(couples).forEach([&](int index) {
            found.push_back({originOf(placed.coord) + cellInBrick(index), placed.brick->at(index)});
        });
    return found;
}

std::optional<CouplingPair> findCoupling(const Catalog& catalog, const std::vector<CouplingBlock>& ofParent,
                                         const std::vector<CouplingBlock>& ofChild,
                                         const Placement& placement, double parentBlockM) {
    const Placement toMeters = Placement::scaling(glm::dvec3(parentBlockM));
    std::optional<CouplingPair> best;
    double least = 0;
    for (const CouplingBlock& above : ofParent) {
        for (const CouplingBlock& below : ofChild) {
            const std::array frames{toMeters * above.frame(catalog),
                                    toMeters * placement * below.frame(catalog)};
            const std::array<std::string_view, 2> ids{catalog[above.block.type()].id,
                                                      catalog[below.block.type()].id};
            for (const int base : {0, 1}) {
                const std::optional<Coupling> kind = couplingOfBase(ids[base]);
                if (!kind || kind != couplingOfHead(ids[1 - base]))
                    continue;
                const std::optional<double> misfit = misfitOf(*kind, frames[base], frames[1 - base]);
                if (misfit && (!best || *misfit < least - 1e-9)) {
                    best = {*kind, above, below, base == 1};
                    least = *misfit;
                }
            }
        }
    }
    return best;
}

} // namespace hw
