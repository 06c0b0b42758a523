#include "editor/features/hangar/hangar_geometry.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace hw {
namespace {

/// 0, 1, -1, 2, -2 and so on.
int toEitherSide(int index) {
    return index % 2 == 1 ? (index + 1) / 2 : -index / 2;
}

/// The smallest odd number that is at least `least`, so that a row has a middle.
int oddWidth(double least) {
    return static_cast<int>(std::ceil(least - 1e-9)) | 1;
}

bool isImageModel(const HangarModel& model) {
    return std::holds_alternative<std::shared_ptr<const QImage>>(model.content);
}

} // namespace

glm::dvec3 turnedBy(const glm::dvec3& turn, const AxisMap& map) {
    return turnOf(Placement::of({map}).basis * rotationOf(turn));
}

std::vector<glm::ivec3> formationPlaces(Formation::Pattern pattern, int count) {
    const int row = oddWidth(std::sqrt(count));
    const int side = oddWidth(std::cbrt(count));
    const auto placeOf = [&](int index) -> glm::ivec3 {
        switch (pattern) {
        case Formation::Pattern::Line:
            return {toEitherSide(index), 0, 0};
        case Formation::Pattern::Column:
            return {0, 0, index};
        case Formation::Pattern::Grid:
            return {toEitherSide(index % row), 0, index / row};
        case Formation::Pattern::Block:
            return {toEitherSide(index % side), toEitherSide(index / side % side), index / side / side};
        case Formation::Pattern::Wedge:
            break;
        }
        return {toEitherSide(index), 0, (index + 1) / 2};
    };
    std::vector<glm::ivec3> places(count);
    for (int index = 0; index < count; ++index)
        places[index] = placeOf(index);
    return places;
}

std::vector<Placement> placementsOf(const HangarObject& object, const HangarModel& model, double blockSizeM) {
    const double scale = model.metresPerUnit > 0
                             ? model.metresPerUnit / blockSizeM
                             : object.length / std::max({model.size.x, model.size.y, model.size.z});
    glm::dmat3 basis = rotationOf(object.turn) * scale;
    if (isImageModel(model)) {
        basis[0] *= model.size.x;
        basis[1] *= model.size.y;
    }
    // The edited ship leads a fleet of its own copies.
    const int first = std::holds_alternative<OwnShip>(model.content) ? 1 : 0;
    const std::vector<glm::ivec3> places = formationPlaces(object.formation.pattern, first + object.copies());
    std::vector<Placement> placements;
    for (std::size_t i = first; i < places.size(); ++i) {
        const glm::dvec3 offset = glm::dvec3(places[i]) * model.size * object.formation.spacing;
        placements.push_back({object.position + basis * (offset - model.anchor), basis});
    }
    return placements;
}

Box cellsAround(const HangarObject& object, const HangarModel& model, double blockSizeM) {
    const bool isImage = isImageModel(model);
    const glm::dvec3 half = isImage ? glm::dvec3(0.5, 0.5, 0) : model.size / 2.0;
    const glm::dvec3 center = model.anchor + glm::dvec3(0, isImage ? 0 : half.y, 0);
    const auto cellOf = [](const glm::dvec3& point) {
        return Cell(glm::clamp(glm::floor(point), -HangarObject::maxDistance, HangarObject::maxDistance));
    };
    Box cells;
    for (const Placement& placement : placementsOf(object, model, blockSizeM)) {
        const glm::dmat3& basis = placement.basis;
        const glm::dvec3 reach =
            glm::abs(basis[0]) * half.x + glm::abs(basis[1]) * half.y + glm::abs(basis[2]) * half.z - 1e-6;
        cells =
            cells.united(Box::spanning(cellOf(placement(center) - reach), cellOf(placement(center) + reach)));
    }
    return cells;
}

} // namespace hw
