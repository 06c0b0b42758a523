#pragma once

#include "core/base/progress.h"
#include "core/model/octree.h"

#include <unordered_map>

namespace hw::fit {

/// A cell is sampled in 4 x 4 x 4 subcells, by x + 4y + 16z. Each holds how much of it is filled, up to 255.
inline constexpr int subcellsAlong = 4;
inline constexpr int subcellCount = 64;
using Fill = std::array<std::uint8_t, subcellCount>;
inline constexpr int fullSubcell = 255;
inline constexpr int fullFill = fullSubcell * subcellCount;

inline Cell subcellAt(int index) {
    return {index & 3, index >> 2 & 3, index >> 4};
}
inline int indexOfSubcell(const Cell& subcell) {
    return (subcell.x & 3) | (subcell.y & 3) << 2 | (subcell.z & 3) << 4;
}
/// The index of a subcell's mirror image across the middle of its cell.
inline int mirroredSubcell(int index, int axis) {
    return index ^ 3 << 2 * axis;
}
int totalOf(const Fill& fill);
/// The sum of the differences.
inline int distanceBetween(const Fill& a, const Fill& b) {
    int sum = 0;
    for (int i = 0; i < subcellCount; ++i)
        sum += std::abs(a[i] - b[i]);
    return sum;
}

/// A cell near the surface, with the two things that the fitter asks of any source: how much of it is inside,
/// and which ways the surface faces there.
struct Site {
    Fill fill{};
    /// Outward normals, each as long as the area that faces that way. Unused ones are zero.
    std::array<glm::vec3, 4> facings{};
    Cell cell{0};
    /// By Direction: another site, or `none`.
    std::array<std::uint32_t, 6> neighbors{};
    /// A bit for each Direction whose side must stay whole.
    std::uint8_t wholeSides = 0;

    /// It is the tip of a nose, which must not be left empty.
    bool isTip = false;
    /// Some of its fill stands for a part that is thinner than a subcell.
    bool hasThinPart = false;

    static constexpr std::uint32_t none = ~0U;

    /// Adds to the facing that is about the same, if there is one. `normal` has unit length.
    void addFacing(const glm::vec3& normal, float area);
    bool hasSurface() const { return facings[0] != glm::vec3(0); }
};

/// What the fitter needs for each side of a cell that it takes to cover the surface.
inline constexpr double bytesPerSkinCell = 330;

/// What a source hands to the fitter.
class Surface {
public:
    /// `cells` marks the sites. `around` has the blocks that stay as they are, and none in those cells.
    Surface(const Octree& cells, Octree blocksAround);

    std::vector<Site> sites;
    Octree around;

    /// Finds sites by their cells, quickly where they lie near one another. One for each thread.
    class Finder {
    public:
        explicit Finder(const Surface& surface) : surface_(surface) {}

        std::uint32_t at(const Cell& cell) {
            const BrickCoord coord = brickOf(cell);
            Entry& entry = recent_[octantOfBrick(coord)];
            if (entry.coord != coord)
                entry = surface_.entryAt(coord);
            const int index = indexInBrick(cell);
            return entry.brick && entry.brick->mask().test(index) ? entry.first + entry.brick->rankOf(index)
                                                                  : Site::none;
        }

    private:
        friend Surface;
        struct Entry {
            BrickCoord coord{limits::maxCoordinate};
            const Brick* brick = nullptr;
            std::uint32_t first = 0;
        };
        const Surface& surface_;
        std::array<Entry, 8> recent_;
    };

    /// Makes tips of the fullest sites in the two end layers of `box`, so that the result is as long as it.
    void keepEnds(const Box& box, int axis);

    /// Calls `visit(site number, finder)` for each site, on all cores.
    void forEachSite(const std::function<void(std::uint32_t, Finder&)>& visit, Progress progress = {}) const;
    /// `blockAt(site number)` in each site's cell.
    Octree treeOf(const std::function<Block(std::uint32_t)>& blockAt) const;

private:
    Finder::Entry entryAt(const BrickCoord& coord) const;

    std::vector<PlacedBrick> bricks_;
    std::vector<std::uint32_t> firsts_;
    std::unordered_map<BrickCoord, std::uint32_t, CellHash> places_;
};

} // namespace hw::fit
