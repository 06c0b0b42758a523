#include "core/fit/sampling/field.h"

#include "core/model/ray_pick.h"

#include <glm/geometric.hpp>

#include <cmath>

namespace hw::fit {
namespace {

/// Moved by a hair, so that no sample lies in a tidy plane.
glm::dvec3 samplePoint(const Cell& cell, const Cell& subcell) {
    return glm::dvec3(cell) +
           (glm::dvec3(subcell) + glm::dvec3(0.5011, 0.5027, 0.5017)) / double{subcellsAlong};
}

/// Notes the surface between one of the site's samples and its neighbour, which differ.
void noteCrossing(Site& site, Field& field, int subcell, bool isInside, Direction side, bool isShared) {
    const glm::dvec3 sample = samplePoint(site.cell, subcellAt(subcell));
    const glm::dvec3 step = glm::dvec3(vectorOf(side)) / double{subcellsAlong};
    double near = 0;
    double far = 1;
    for (int halving = 0; halving < 6; ++halving) {
        const double middle = (near + far) / 2;
        (field.contains(sample + step * middle) == isInside ? near : far) = middle;
    }
    const glm::dvec3 normal = glm::normalize(field.normalBetween(sample + step * (isInside ? near : far),
                                                                 sample + step * (isInside ? far : near)));
    const glm::dvec3 size = glm::abs(normal);
    const double area = 1 / (subcellsAlong * subcellsAlong * (size.x + size.y + size.z));
    site.addFacing(normal, static_cast<float>(isShared ? area / 2 : area));
    // The crossing along the steepest axis tells how much of the nearer subcell is filled.
    const double distance = (near + far) / 2;
    if (distance < 0.48 && size[axisOf(side)] > std::max({size.x, size.y, size.z}) - 1e-3)
        site.fill[subcell] =
            static_cast<std::uint8_t>(std::lrint(fullSubcell * (0.5 + (isInside ? distance : -distance))));
}

void sampleSite(Site& site, Field& field) {
    std::array<bool, subcellCount> inside{};
    for (int i = 0; i < subcellCount; ++i) {
        inside[i] = field.contains(samplePoint(site.cell, subcellAt(i)));
        site.fill[i] = inside[i] ? fullSubcell : 0;
    }
    for (int i = 0; i < subcellCount; ++i) {
        for (const Direction side : allDirections) {
            const Cell next = subcellAt(i) + vectorOf(side);
            const bool isOwn = (next >> 2) == Cell(0);
            if (inside[i] !=
                (isOwn ? inside[indexOfSubcell(next)] : field.contains(samplePoint(site.cell, next))))
                noteCrossing(site, field, i, inside[i], side, isOwn);
        }
    }
}

} // namespace

bool BlockField::contains(const glm::dvec3& point) {
    return isInsideBlock(blocks_, point);
}

glm::dvec3 BlockField::normalBetween(const glm::dvec3& inside, const glm::dvec3& outside) {
    const Cell cell = glm::floor(inside);
    const glm::dvec3 from = (inside - glm::dvec3(cell)) * double{latticeSteps};
    const glm::dvec3 way = outside - inside;
    glm::dvec3 best = way;
    double nearest = std::numeric_limits<double>::max();
    for (const SolidFace& face : blocks_.get(cell).solid().faces) {
        const glm::dvec3 normal = face.normal;
        const double closing = glm::dot(normal, way);
        if (const double distance = std::abs(face.offset - glm::dot(normal, from));
            closing > 0 && distance < nearest * closing) {
            nearest = distance / closing;
            best = normal;
        }
    }
    return best;
}

void sampleField(Surface& surface, const std::function<std::unique_ptr<Field>()>& makeField,
                 Progress progress) {
    surface.forEachSite(
        [&](std::uint32_t site, Surface::Finder&) { sampleSite(surface.sites[site], *makeField()); },
        progress);
}

} // namespace hw::fit
