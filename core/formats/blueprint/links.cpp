#include "core/formats/blueprint/links.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace hw::blueprint {

std::vector<SourceLink> linksOf(const Outline& outline) {
    std::vector<std::optional<Coupling>> baseKinds;
    std::vector<bool> isHead;
    for (const GameId& id : outline.ids) {
        baseKinds.push_back(couplingOfBase(id.typeId()));
        isHead.push_back(couplingOfHead(id.typeId()).has_value());
    }
    std::vector<SourceLink> bases;
    std::unordered_map<std::int64_t, BlockRef> heads;
    for (std::size_t grid = 0; grid < outline.ship.grids.size(); ++grid) {
        for (std::size_t place = 0; place < outline.ship.grids[grid].blocks.size(); ++place) {
            const SourceBlock& block = outline[{grid, place}];
            if (const std::optional<Coupling> kind = baseKinds[block.id])
                bases.push_back({*kind, {grid, place}, {}});
            if (isHead[block.id] && block.entityId != 0)
                heads.try_emplace(block.entityId, BlockRef{grid, place});
        }
    }
    std::vector<SourceLink> links;
    for (const SourceLink& base : bases) {
        const XmlFields fields(outline[base.base].xml);
        for (const std::string_view field : headIdFields) {
            if (const auto head = heads.find(fields.entityId(field)); head != heads.end()) {
                links.push_back({base.kind, base.base, head->second});
                break;
            }
        }
    }
    return links;
}

Travel fullTravelOf(Coupling kind, GridSize grid) {
    if (kind == Coupling::Piston)
        return {0, grid == GridSize::Large ? 10.0 : 2.0};
    return kind == Coupling::Hinge ? Travel{-90, 90} : Travel{-360, 360};
}

Travel savedTravelOf(Coupling kind, GridSize grid, const XmlFields& base) {
    const bool slides = kind == Coupling::Piston;
    // The game's "no limit" is also written as the largest float.
    const auto figure = [&](std::string_view name) -> std::optional<double> {
        const std::optional<double> saved = base.number(name);
        if (!saved || std::abs(*saved) > 1000)
            return std::nullopt;
        return std::round((slides ? *saved : glm::degrees(*saved)) * 1000) / 1000 + 0.0;
    };
    const std::optional<double> min = figure(slides ? "MinLimit" : "MinAngle");
    const std::optional<double> max = figure(slides ? "MaxLimit" : "MaxAngle");
    const bool spins = !slides && kind != Coupling::Hinge && !min && !max;
    const Travel full = spins ? Travel{-180, 180} : fullTravelOf(kind, grid);
    Travel travel{min.value_or(full.min), max.value_or(full.max),
                  figure(slides ? "CurrentPosition" : "CurrentAngle").value_or(0)};
    if (!slides && (travel.value < travel.min || travel.value > travel.max))
        travel.value -= 360 * std::round((travel.value - (travel.min + travel.max) / 2) / 360);
    // A joint under load is saved a little past its limit.
    return {std::min(travel.min, travel.value), std::max(travel.max, travel.value), travel.value};
}

glm::dvec3 travelAxisOf(Coupling kind, const Placement& baseFrame) {
    return glm::normalize(baseFrame.basis[1]) * (kind == Coupling::Piston ? 1.0 : -1.0);
}

} // namespace hw::blueprint
