#include "core/fit/sources/stairs.h"

#include <cmath>

namespace hw::fit {
namespace {

/// Longer treads are decks.
constexpr int longestTread = 12;

struct TreadEnd {
    /// 1 where the surface goes on higher, -1 where lower, and 0 where no end was found.
    int rise = 0;
    /// Whether it does so by one block, on to another tread.
    bool isStep = false;
    /// From the middle of the face at which the walk began, to the middle of the riser.
    float distance = 2 * longestTread;
    /// The first cell of that other tread.
    Cell next{0};
};

TreadEnd endOfTread(OctreeReader& blocks, Cell cell, Direction side, Direction way) {
    const glm::ivec3 out = vectorOf(side);
    const glm::ivec3 step = vectorOf(way);
    const auto filled = [&](const Cell& at) { return isMostlyFilled(blocks.get(at)); };
    // Finer shapes than the basic ones are a surface already, and no part of a stair.
    const auto isTread = [&](const Cell& at) {
        return filled(at) && !filled(at + out) && isIn(ShapeSet::Basic, blocks.get(at).shape()) &&
               isIn(ShapeSet::Basic, blocks.get(at + out).shape());
    };
    // The riser of a slope lies in the middle of its cell.
    const auto inset = [&](const Cell& at, Direction riser) {
        return blocks.get(at).outline(riser).empty() ? 0.5F : 0.F;
    };
    for (int walked = 0; walked < longestTread; ++walked, cell += step) {
        const Cell next = cell + step;
        const float edge = static_cast<float>(walked) + 0.5F;
        if (filled(next + out))
            return {1, isTread(next + out), edge + inset(next + out, opposite(way)), next + out};
        if (!filled(next))
            return {-1, isTread(next - out), edge - inset(cell, way), next - out};
        if (!isTread(next))
            break;
    }
    return {};
}

/// The line that a stair suggests along one axis of a face.
struct StairLine {
    float height = 0;
    float slope = 0;
    bool isRiser = false;
    /// The `rise` of the step from which it runs out on to a flat, if it does.
    int easing = 0;
};

/// The length of the tread beyond an end, if that goes on to another step of the same stair.
std::optional<float> treadBeyond(OctreeReader& blocks, const TreadEnd& end, Direction side, Direction way) {
    if (!end.isStep)
        return std::nullopt;
    const TreadEnd far = endOfTread(blocks, end.next, side, way);
    if (!far.isStep || far.rise != end.rise)
        return std::nullopt;
    return std::max(1.F, far.distance + endOfTread(blocks, end.next, side, opposite(way)).distance);
}

StairLine lineAlong(OctreeReader& blocks, const Cell& cell, Direction side, int axis) {
    const std::array ways{directionAlong(axis, false), directionAlong(axis, true)};
    const std::array ends{endOfTread(blocks, cell, side, ways[0]), endOfTread(blocks, cell, side, ways[1])};
    const float length = std::max(1.F, ends[0].distance + ends[1].distance);
    const bool climbs = ends[0].rise * ends[1].rise < 0;
    const auto lineFrom = [&](int which, float run) {
        const auto rise = static_cast<float>(ends[which].rise);
        return StairLine{rise * (0.5F - ends[which].distance / run), (which == 0 ? -rise : rise) / run};
    };
    if (climbs && ends[0].isStep && ends[1].isStep && length <= longestTread)
        return lineFrom(0, length);

    // The first or last tread of a stair carries on the slope of the one beside it.
    StairLine sum{.isRiser = climbs && length < 1.5F};
    float count = 0;
    for (const int which : {0, 1}) {
        const std::optional<float> run = treadBeyond(blocks, ends[which], side, ways[which]);
        if (!run)
            continue;
        const bool runsThrough =
            length <= *run + 1 && !ends[1 - which].isStep && (climbs || length >= *run / 2);
        if (!runsThrough && ends[which].distance > *run / 2)
            continue;
        const StairLine line = lineFrom(which, runsThrough ? std::max(*run, length) : *run);
        sum = {sum.height + line.height, sum.slope + line.slope, false, runsThrough ? 0 : ends[which].rise};
        ++count;
    }
    sum.height /= std::max(count, 1.F);
    return sum;
}

} // namespace

FaceReading readFace(OctreeReader& blocks, const Cell& cell, Direction side) {
    const StairLine u = lineAlong(blocks, cell, side, (axisOf(side) + 1) % 3);
    const StairLine v = lineAlong(blocks, cell, side, (axisOf(side) + 2) % 3);
    if (u.isRiser || v.isRiser)
        return {FaceReading::Kind::Riser};
    // Both lines tell the height, and the steeper tells it better.
    const float weight = std::abs(u.slope) + std::abs(v.slope);
    if (weight == 0)
        return {};
    StairPlane plane{(u.height * std::abs(u.slope) + v.height * std::abs(v.slope)) / weight,
                     {u.slope, v.slope}};
    if ((u.slope == 0 || u.easing != 0) && (v.slope == 0 || v.easing != 0) && u.easing + v.easing != 0)
        (u.easing + v.easing > 0 ? plane.lowest : plane.highest) = 0;
    return {FaceReading::Kind::Tread, plane};
}

} // namespace hw::fit
