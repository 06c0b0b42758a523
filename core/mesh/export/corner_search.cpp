#include "core/mesh/export/corner_search.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>
#include <numeric>

namespace hw {
namespace {

/// In steps. Buckets lie this far below the cells: no corner is then near a wall, where rounding could lose
/// it.
constexpr double bucketShift = std::numbers::sqrt2 - 1;

glm::ivec3 bucketAt(const glm::dvec3& steps) {
    return glm::floor((steps + bucketShift) / double{latticeSteps});
}

template <class Visitor>
void forEachBucketAlong(const glm::dvec3& from, const glm::dvec3& to, Visitor visit) {
    const glm::ivec3 last = bucketAt(to);
    glm::ivec3 bucket = bucketAt(from);
    for (visit(bucket); bucket != last; visit(bucket)) {
        int soonest = 0;
        double soonestShare = INFINITY;
        for (int axis = 0; axis < 3; ++axis) {
            if (bucket[axis] == last[axis])
                continue;
            const double wall =
                (bucket[axis] + (bucket[axis] < last[axis] ? 1 : 0)) * latticeSteps - bucketShift;
            if (const double share = (wall - from[axis]) / (to[axis] - from[axis]); share < soonestShare) {
                soonestShare = share;
                soonest = axis;
            }
        }
        bucket[soonest] += bucket[soonest] < last[soonest] ? 1 : -1;
    }
}

} // namespace

CornerSearch::CornerSearch(const std::vector<FaceBatch>& batches, const Normals& normals,
                           const Fractions& fractions)
    : fractions_(fractions) {
    for (const FaceBatch& batch : batches) {
        batch.forEachFacet(normals, [&](const Facet& facet) {
            for (int i = 0; i < facet.cornerCount; ++i)
                corners_.add(facet.corners[i]);
        });
    }
    constexpr int half = latticeSteps / 2;
    for (const ExactPoint& corner : corners_.points()) {
        if (corner.isOnLattice() && corner.steps() % latticeSteps == glm::ivec3(0))
            continue;
        spacing_ = corner.isOnLattice() && corner.steps() % half == glm::ivec3(0) ? half : 1;
        if (!isCoarse()) {
            fillBuckets();
            break;
        }
    }
}

void CornerSearch::fillBuckets() {
    const std::vector<ExactPoint>& corners = corners_.points();
    std::vector<std::uint32_t> numbers;
    numbers.reserve(corners.size());
    for (const ExactPoint& corner : corners)
        numbers.push_back(buckets_.add(ExactPoint(bucketAt(fractions_.stepsOf(corner)))));
    starts_.resize(buckets_.points().size() + 1);
    for (const std::uint32_t number : numbers)
        ++starts_[number];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    bucketed_.resize(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
        bucketed_[--starts_[numbers[i]]] = corners[i];
}

std::optional<ExactPoint> CornerSearch::cornerWithin(const ExactPoint& from, const ExactPoint& to) const {
    const glm::ivec3 edge = to.steps() - from.steps();
    const int extent = std::max({std::abs(edge.x), std::abs(edge.y), std::abs(edge.z)});
    if (isCoarse() && extent == spacing_)
        return std::nullopt;
    const int count = std::gcd(std::gcd(edge.x, edge.y), edge.z) / spacing_;
    // Outlines cross only on the edges of solids, and those meet the lattice at least once a cell.
    if (!isCoarse() && !(from.isOnLattice() && to.isOnLattice() && extent > count * latticeSteps)) {
        std::vector<ExactPoint> found;
        appendCornersWithin(from, to, found);
        return found.empty() ? std::nullopt : std::optional(found[found.size() / 2]);
    }
    if (count == 1)
        return std::nullopt;
    const glm::ivec3 stride = edge / count;
    // Outwards from the middle, to each side in turn.
    glm::ivec3 below = from.steps() + stride * (count / 2);
    glm::ivec3 above = below + stride;
    for (int left = count - 1; left > 0; left -= 2, below -= stride, above += stride) {
        if (corners_.contains(ExactPoint(below)))
            return ExactPoint(below);
        if (left > 1 && corners_.contains(ExactPoint(above)))
            return ExactPoint(above);
    }
    return std::nullopt;
}

void CornerSearch::appendCornersWithin(const ExactPoint& from, const ExactPoint& to,
                                       std::vector<ExactPoint>& corners) const {
    // In steps: far above rounding, and far below the gap between any corner and an edge of a solid.
    constexpr double onLine = 1e-8;
    const glm::dvec3 start = fractions_.stepsOf(from);
    const glm::dvec3 end = fractions_.stepsOf(to);
    const glm::dvec3 edge = end - start;
    const double lengthSquared = glm::dot(edge, edge);
    const auto placeOf = [&](const ExactPoint& point) {
        return glm::dot(fractions_.stepsOf(point) - start, edge);
    };
    const auto first = std::ssize(corners);
    forEachBucketAlong(start, end, [&](const glm::ivec3& bucket) {
        const std::uint32_t number = buckets_.numberOf(ExactPoint(bucket));
        if (number == PointIndex::absent)
            return;
        for (const ExactPoint& point :
             std::span(bucketed_).subspan(starts_[number], starts_[number + 1] - starts_[number])) {
            const glm::dvec3 aside = glm::cross(fractions_.stepsOf(point) - start, edge);
            if (glm::dot(aside, aside) < onLine * onLine * lengthSquared && point != from && point != to &&
                placeOf(point) > 0 && placeOf(point) < lengthSquared)
                corners.push_back(point);
        }
    });
    std::sort(corners.begin() + first, corners.end(),
              [&](const ExactPoint& a, const ExactPoint& b) { return placeOf(a) < placeOf(b); });
}

} // namespace hw
