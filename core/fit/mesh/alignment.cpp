#include "core/fit/mesh/alignment.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>
#include <map>

namespace hw::fit {
namespace {

/// Positions along an axis are in these steps of a cell, from the mesh's middle.
constexpr int fineSteps = 64;

/// The mesh as one axis sees it.
struct Decks {
    /// The area of the faces across the axis, in cells, by their position.
    std::map<int, double> areas;
    /// The whole surface's area, and its moment about the middle.
    double area = 0;
    double moment = 0;

    /// Small faces are details. Where decks are few, moving them would bend more than it straightens.
    void dropSmall() {
        double flat = 0;
        for (const auto& deck : areas)
            flat += deck.second;
        const double least = std::max(4.0, area * (flat > 0.1 * area ? 0.002 : 0.015));
        std::erase_if(areas, [&](const auto& deck) { return deck.second < least; });
    }
    bool looksSymmetric() const { return std::abs(moment) < 0.2 * area; }

    /// With the mesh's middle at `phase` within its cell.
    double misfitAt(int phase) const {
        double misfit = 0;
        for (const auto& [position, size] : areas) {
            const int within = (position + phase) & (fineSteps - 1);
            misfit += size * std::min(within, fineSteps - within);
        }
        return misfit;
    }
};

std::array<Decks, 3> decksOf(const TriangleMesh& mesh, const GridPlacement& placement) {
    std::array<Decks, 3> decks;
    for (const Triangle& triangle : mesh.triangles) {
        const GridTriangle t = placement.place(triangle);
        const glm::dvec3 normal = glm::cross(t[1] - t[0], t[2] - t[0]) / 2.0;
        const double area = glm::length(normal);
        const glm::dvec3 middle = (t[0] + t[1] + t[2]) / 3.0;
        for (int axis = 0; axis < 3; ++axis) {
            decks[axis].area += area;
            decks[axis].moment += area * middle[axis];
            if (std::abs(normal[axis]) > 0.99999 * area)
                decks[axis].areas[static_cast<int>(std::lround(middle[axis] * fineSteps))] += area;
        }
    }
    for (Decks& along : decks)
        along.dropSmall();
    return decks;
}

/// Where the mesh's middle lies within its cell. `usual` wins ties.
int bestPhase(const Decks& decks, int usual) {
    int best = usual;
    for (int phase = 0; phase < fineSteps; phase += decks.looksSymmetric() ? fineSteps / 2 : 1)
        if (decks.misfitAt(phase) < 0.98 * decks.misfitAt(best))
            best = phase;
    return best;
}

/// How far points move along one axis: given at some positions, and even between them.
class Stretching {
public:
    /// `fixedEnd` is the distance of two positions that must stay, if there are such.
    Stretching(const Decks& decks, int phase, ShapeSet set, std::optional<int> fixedEnd) {
        if (fixedEnd)
            moves_ = {{-*fixedEnd, 0}, {*fixedEnd, 0}};
        // The largest first, and mirror images together.
        const bool symmetric = decks.looksSymmetric() && phase % (fineSteps / 2) == 0;
        const auto areaAt = [&](int position) {
            return decks.areas.contains(position) ? decks.areas.at(position) : 0;
        };
        std::vector<std::pair<double, int>> order;
        for (const auto& [position, area] : decks.areas)
            order.emplace_back(area + (symmetric ? areaAt(-position) : 0),
                               symmetric ? std::abs(position) : position);
        std::sort(order.rbegin(), order.rend());
        for (const auto& [area, position] : order) {
            const auto moveTo = [&, at = position + phase](int step) {
                return static_cast<int>(std::lround(1.0 * at / step)) * step - at;
            };
            const bool mayHalve = set != ShapeSet::Basic;
            const bool whole =
                !mayHalve || std::abs(moveTo(fineSteps)) <= fineSteps * 0.35 || area < decks.area * 0.003;
            if (!(whole && tryMove(position, moveTo(fineSteps), symmetric)) && mayHalve)
                tryMove(position, moveTo(fineSteps / 2), symmetric);
        }
    }

    bool movesAny() const {
        return std::ranges::any_of(moves_, [](const auto& move) { return move.second != 0; });
    }

    /// In cells.
    double moveAt(double position) const {
        if (moves_.empty())
            return 0;
        const double at = position * fineSteps;
        const auto after = moves_.lower_bound(static_cast<int>(std::ceil(at)));
        if (after == moves_.begin() || after == moves_.end())
            return 1.0 * (after == moves_.end() ? moves_.rbegin()->second : after->second) / fineSteps;
        const auto before = std::prev(after);
        return glm::mix<double>(before->second, after->second,
                                (at - before->first) / (after->first - before->first)) /
               fineSteps;
    }

private:
    /// No gap between two decks may shrink to less than half, or a thin wing would be squeezed away.
    bool tryMove(int position, int move, bool symmetric) {
        std::map<int, int> wanted = moves_;
        if (!wanted.emplace(position, move).second)
            return true;
        if (symmetric && (position == 0 ? move != 0 : !wanted.emplace(-position, -move).second))
            return false;
        for (auto low = wanted.begin(), high = std::next(low); high != wanted.end(); low = high++) {
            const int gap = high->first - low->first;
            const int change = high->second - low->second;
            if (2 * change < -gap || change > gap + fineSteps / 4)
                return false;
        }
        moves_ = std::move(wanted);
        return true;
    }

    std::map<int, int> moves_;
};

} // namespace

AlignedMesh aligned(const TriangleMesh& mesh, const MeshMeasures& measures, const VoxelizeOptions& options,
                    ShapeSet set) {
    const GridPlacement plain = placementOf(measures, options);
    const glm::dvec3 extent = glm::abs(options.turn(measures.high - measures.low)) * plain.scale;
    const std::array<Decks, 3> decks = decksOf(mesh, plain);
    AlignedMesh result{plain, std::nullopt};
    std::vector<Stretching> stretchings;
    glm::dvec3 shift(0);
    for (int axis = 0; axis < 3; ++axis) {
        const bool isLongest = extent[axis] > std::max({extent.x, extent.y, extent.z}) - 0.01;
        const int usual = plain.gridSize[axis] % 2 * fineSteps / 2;
        const int phase =
            isLongest || (axis == 0 && options.symmetricOddWidth) ? usual : bestPhase(decks[axis], usual);
        const auto end = static_cast<int>(std::lround(extent[axis] / 2 * fineSteps));
        const Stretching& stretching =
            stretchings.emplace_back(decks[axis], phase, set, isLongest ? std::optional(end) : std::nullopt);

        const int odd = phase >= fineSteps / 4 && phase < fineSteps * 3 / 4 ? 1 : 0;
        shift[axis] = 1.0 * phase / fineSteps - (odd == 1 ? 0.5 : std::round(1.0 * phase / fineSteps));
        const double half = extent[axis] / 2;
        const double reach = std::max(half + stretching.moveAt(half) + shift[axis],
                                      half - stretching.moveAt(-half) - shift[axis]);
        // What reaches out by less than half a subcell would not be seen anyway.
        const int size = static_cast<int>(std::ceil(reach - 0.1 - odd / 2.0)) * 2 + odd;
        result.placement.gridSize[axis] = std::max(2 - odd, size) + 2;
    }
    const AxisMap back = options.turn.inverse();
    result.placement.center -= back(shift) / plain.scale;
    if (std::ranges::none_of(stretchings, &Stretching::movesAny))
        return result;
    for (Triangle& triangle : result.mesh.emplace(mesh).triangles) {
        const GridTriangle placed = plain.place(triangle);
        for (int corner = 0; corner < 3; ++corner) {
            glm::dvec3 move;
            for (int axis = 0; axis < 3; ++axis)
                move[axis] = stretchings[axis].moveAt(placed[corner][axis]);
            triangle[corner] += back(move) / plain.scale;
        }
    }
    return result;
}

} // namespace hw::fit
