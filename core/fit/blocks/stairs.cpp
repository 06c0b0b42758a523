#include "core/fit/blocks/stairs.h"

namespace hw::fit {
namespace {

/// Longer treads are decks.
constexpr int longestTread = 12;
/// One step of cubes this near to an edge is a taper. Farther in, it is a plate on a deck.
constexpr int longestTaper = 4;

struct TreadEnd {
    /// 1 where the surface goes on higher, -1 where lower, and 0 where no end was found.
    int rise = 0;
    /// Whether it does so by one block, on to another tread.
    bool isStep = false;
    /// Whether the riser is a slope.
    bool isSloped = false;
    /// From the middle of the face at which the walk began, to the middle of the riser.
    float distance = 2 * longestTread;
    /// The first cell of that other tread.
    Cell next{0};
};

/// Walks along the faces on one side of blocks.
class StairWalker {
public:
    StairWalker(OctreeReader& blocks, Direction side) : blocks_(blocks), out_(vectorOf(side)) {}

    /// How much the stair rises for each cell along `axis`, or nothing for a riser.
    std::optional<float> slopeAlong(const Cell& cell, int axis) {
        const std::array ways{directionAlong(axis, false), directionAlong(axis, true)};
        const std::array ends{endOfStep(cell, ways[0]), endOfStep(cell, ways[1])};
        const float length = std::max(1.F, ends[0].distance + ends[1].distance);
        const bool climbs = ends[0].rise * ends[1].rise < 0;
        const auto slopeFrom = [&](int which, float run) {
            return static_cast<float>(which == 0 ? -ends[0].rise : ends[1].rise) / run;
        };
        if (climbs && ends[0].isStep && ends[1].isStep && length <= longestTread)
            return slopeFrom(0, length);

        // The first or last tread of a stair carries on the slope of the one beside it.
        std::optional<float> slope;
        for (const int which : {0, 1}) {
            const std::optional<float> run = treadBeyond(ends[which], ways[which]);
            if (run && length <= *run + 1 && !ends[1 - which].isStep && (climbs || length >= *run / 2))
                slope = slope.value_or(0) + slopeFrom(which, std::max(*run, length));
            else if (run && ends[which].distance <= *run / 2)
                slope = slope.value_or(0) + slopeFrom(which, *run);
        }
        const int upper = ends[0].rise > 0 ? 0 : 1;
        if (!slope && climbs && ends[upper].isStep && !ends[0].isSloped && !ends[1].isSloped &&
            length <= longestTaper)
            return slopeFrom(upper, length);
        return slope || (climbs && length < 1.5F && !ends[1 - upper].isSloped) ? slope : 0;
    }

private:
    bool isFilled(const Cell& cell) { return isMostlyFilled(blocks_.get(cell)); }
    /// Finer shapes than the basic ones are a surface already, and no part of a stair.
    bool isTread(const Cell& cell) {
        return isFilled(cell) && !isFilled(cell + out_) && isIn(ShapeSet::Basic, blocks_.get(cell).shape()) &&
               isIn(ShapeSet::Basic, blocks_.get(cell + out_).shape());
    }

    TreadEnd endOfTread(Cell cell, Direction way) {
        const glm::ivec3 step = vectorOf(way);
        for (int walked = 0; walked < longestTread; ++walked, cell += step) {
            const Cell next = cell + step;
            const float edge = static_cast<float>(walked) + 0.5F;
            // The riser of a slope lies in the middle of its cell.
            if (isFilled(next + out_)) {
                const bool sloped = blocks_.get(next + out_).outline(opposite(way)).empty();
                return {1, isTread(next + out_), sloped, edge + (sloped ? 0.5F : 0), next + out_};
            }
            if (!isFilled(next)) {
                const bool sloped = blocks_.get(cell).outline(way).empty();
                return {-1, isTread(next - out_), sloped, edge - (sloped ? 0.5F : 0), next - out_};
            }
            if (!isTread(next))
                break;
        }
        return {};
    }

    /// The same, where two slopes in a row are a slanted wall and not a step.
    TreadEnd endOfStep(const Cell& cell, Direction way) {
        TreadEnd end = endOfTread(cell, way);
        if (end.isStep && end.isSloped) {
            const Cell upper = end.rise > 0 ? end.next : end.next - vectorOf(way) + out_;
            const Direction down = end.rise > 0 ? opposite(way) : way;
            const glm::ivec3 along = vectorOf(down) - out_;
            const Pose slope = blocks_.get(upper).pose();
            end.isStep =
                blocks_.get(upper + along).pose() != slope && blocks_.get(upper - along).pose() != slope;
        }
        return end;
    }

    /// The length of the tread beyond an end, if it goes on to another step of the same stair, or soon to an
    /// edge.
    std::optional<float> treadBeyond(const TreadEnd& end, Direction way) {
        if (!end.isStep)
            return std::nullopt;
        const TreadEnd far = endOfStep(end.next, way);
        const float length = std::max(1.F, far.distance + endOfTread(end.next, opposite(way)).distance);
        const bool tapers = far.rise < 0 && length <= longestTaper && !end.isSloped && !far.isSloped;
        return far.rise == end.rise && (far.isStep || tapers) ? std::optional(length) : std::nullopt;
    }

    OctreeReader& blocks_;
    glm::ivec3 out_;
};

} // namespace

FaceReading readFace(OctreeReader& blocks, const Cell& cell, Direction side) {
    StairWalker walker(blocks, side);
    glm::vec3 normal = vectorOf(side);
    for (const int axis : {(axisOf(side) + 1) % 3, (axisOf(side) + 2) % 3}) {
        const std::optional<float> slope = walker.slopeAlong(cell, axis);
        if (!slope)
            return {FaceReading::Kind::Riser};
        normal[axis] = -*slope;
    }
    return {normal == glm::vec3(vectorOf(side)) ? FaceReading::Kind::Flat : FaceReading::Kind::Tread, normal};
}

} // namespace hw::fit
