#include "core/model/shapes/side_outline.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <stdexcept>

namespace hw {
namespace {

template <class Point>
double shareOfSide(const std::vector<Point>& polygon) {
    double doubled = 0;
    for (std::size_t i = 0, before = polygon.size() - 1; i < polygon.size(); before = i++)
        doubled += polygon[before].x * polygon[i].y - polygon[before].y * polygon[i].x;
    return doubled / (2 * latticeSteps * latticeSteps);
}

double commonArea(const SideOutline::Polygon& subject, const SideOutline::Polygon& window) {
    std::vector<glm::dvec2> kept(subject.begin(), subject.end());
    for (std::size_t edge = 0; edge < window.size(); ++edge) {
        const glm::dvec2 start = window[edge];
        const glm::dvec2 along = window[(edge + 1) % window.size()] - window[edge];
        const auto depth = [&](const glm::dvec2& point) {
            return along.x * (point.y - start.y) - along.y * (point.x - start.x);
        };
        std::vector<glm::dvec2> next;
        for (std::size_t i = 0, before = kept.size() - 1; i < kept.size(); before = i++) {
            const double from = depth(kept[before]);
            const double to = depth(kept[i]);
            if ((from < 0) != (to < 0))
                next.push_back((kept[i] * from - kept[before] * to) / (from - to));
            if (to >= 0)
                next.push_back(kept[i]);
        }
        kept = std::move(next);
    }
    return shareOfSide(kept);
}

bool pointBefore(const glm::ivec2& a, const glm::ivec2& b) {
    return std::pair(a.x, a.y) < std::pair(b.x, b.y);
}

bool polygonBefore(const SideOutline::Polygon& a, const SideOutline::Polygon& b) {
    return std::ranges::lexicographical_compare(a, b, pointBefore);
}

struct PiecesBefore {
    bool operator()(const std::vector<SideOutline::Polygon>& a,
                    const std::vector<SideOutline::Polygon>& b) const {
        return std::ranges::lexicographical_compare(a, b, polygonBefore);
    }
};

} // namespace

const SideOutline& SideOutline::of(std::vector<Polygon> pieces) {
    for (Polygon& piece : pieces) {
        if (shareOfSide(piece) < 0)
            std::reverse(piece.begin(), piece.end());
        std::rotate(piece.begin(), std::min_element(piece.begin(), piece.end(), pointBefore), piece.end());
    }
    std::sort(pieces.begin(), pieces.end(), polygonBefore);

    static std::mutex mutex;
    static std::map<std::vector<Polygon>, SideOutline, PiecesBefore> known;
    const std::lock_guard lock(mutex);
    if (const auto found = known.find(pieces); found != known.end())
        return found->second;
    if (known.size() == maxCount)
        throw std::length_error("too many outlines");
    SideOutline outline{pieces, 0, static_cast<int>(known.size())};
    for (const Polygon& piece : pieces)
        outline.area += shareOfSide(piece);
    return known.emplace(std::move(pieces), std::move(outline)).first->second;
}

const SideOutline& SideOutline::none() {
    static const SideOutline& outline = of({});
    return outline;
}

const SideOutline& SideOutline::whole() {
    static const SideOutline& outline =
        of({{{0, 0}, {latticeSteps, 0}, {latticeSteps, latticeSteps}, {0, latticeSteps}}});
    return outline;
}

double sharedArea(const SideOutline& a, const SideOutline& b) {
    if (&a == &b || a.empty() || b.full())
        return a.area;
    if (b.empty() || a.full())
        return b.area;
    // The area plus one, or zero where it is not yet known. Rows that are never read take no memory.
    static std::array<std::array<std::atomic<double>, SideOutline::maxCount>, SideOutline::maxCount> known;
    std::atomic<double>& entry = known[a.number][b.number];
    double stored = entry.load(std::memory_order_relaxed);
    if (stored == 0) {
        stored = 1;
        for (const SideOutline::Polygon& one : a.pieces)
            for (const SideOutline::Polygon& other : b.pieces)
                stored += commonArea(one, other);
        entry.store(stored, std::memory_order_relaxed);
    }
    return stored - 1;
}

} // namespace hw
