#include "core/analysis/components/pockets.h"

#include <bitset>
#include <memory>
#include <mutex>

namespace hw {
namespace {

/// Samples along a cell. They lie closer together than a panel is thick.
constexpr int pocketSamples = 24;
constexpr int samplesOnSide = pocketSamples * pocketSamples;
using Opening = std::bitset<samplesOnSide>;

struct Pockets {
    /// By pocket and Direction.
    std::array<std::array<Opening, 6>, 2> openings;
    int secondVolume = 0;
};

int indexOfSample(const Cell& sample) {
    return sample.x + pocketSamples * (sample.y + pocketSamples * sample.z);
}

glm::dvec3 pointOfSample(const Cell& sample) {
    return (glm::dvec3(sample) + 0.5) / double{pocketSamples};
}

/// The samples of each body of air in the cell, the largest first.
std::vector<std::vector<Cell>> bodiesOfAirIn(const Solid& solid) {
    const Box all{Cell(0), Cell(pocketSamples - 1)};
    std::vector<bool> taken(all.volume());
    all.forEachCell(
        [&](const Cell& sample) { taken[indexOfSample(sample)] = solid.contains(pointOfSample(sample)); });
    std::vector<std::vector<Cell>> bodies;
    all.forEachCell([&](const Cell& start) {
        std::vector<Cell> body;
        const auto take = [&](const Cell& sample) {
            if (all.contains(sample) && !taken[indexOfSample(sample)]) {
                taken[indexOfSample(sample)] = true;
                body.push_back(sample);
            }
        };
        take(start);
        for (std::size_t i = 0; i < body.size(); ++i) // NOLINT(modernize-loop-convert): it grows.
            for (const Direction side : allDirections)
                take(body[i] + vectorOf(side));
        if (!body.empty())
            bodies.push_back(std::move(body));
    });
    std::ranges::stable_sort(bodies, std::greater(), &std::vector<Cell>::size);
    return bodies;
}

Pockets findPockets(const Solid& solid) {
    Pockets pockets;
    const std::vector<std::vector<Cell>> bodies = bodiesOfAirIn(solid);
    for (std::size_t pocket = 0; pocket < std::min<std::size_t>(2, bodies.size()); ++pocket) {
        for (const Cell& sample : bodies[pocket]) {
            for (const Direction side : allDirections) {
                const int axis = axisOf(side);
                glm::dvec3 point = pointOfSample(sample);
                point[axis] = isPositive(side) ? 1 : 0;
                if (sample[axis] == (isPositive(side) ? pocketSamples - 1 : 0) && !solid.contains(point))
                    pockets.openings[pocket][indexOf(side)].set(sample[(axis + 1) % 3] +
                                                                pocketSamples * sample[(axis + 2) % 3]);
            }
        }
    }
    if (bodies.size() > 1) {
        const auto second = static_cast<double>(bodies[1].size());
        pockets.secondVolume = static_cast<int>((Solid::cellUnits - solid.volumeUnits) * second /
                                                (second + static_cast<double>(bodies[0].size())));
    }
    return pockets;
}

const Pockets& pocketsOf(Pose pose) {
    static std::array<std::once_flag, Pose::count> made;
    static std::array<std::unique_ptr<Pockets>, Pose::count> known;
    std::call_once(made[pose.index()],
                   [&] { known[pose.index()] = std::make_unique<Pockets>(findPockets(solidOf(pose))); });
    return *known[pose.index()];
}

Opening openingOf(Block block, int pocket, Direction side) {
    return block ? pocketsOf(block.pose()).openings[pocket][indexOf(side)] : ~Opening();
}

} // namespace

bool hasTwoPockets(Block block) {
    return secondPocketVolume(block) > 0;
}

int secondPocketVolume(Block block) {
    const Shape shape = block.shape();
    return shape != Shape::Cube && familyOf(shape) == ShapeFamily::Panel ? pocketsOf({shape, {}}).secondVolume
                                                                         : 0;
}

bool airRunsOn(Block from, int fromPocket, Direction side, Block to, int toPocket) {
    if (seals(from.outline(side), to.outline(opposite(side))))
        return false;
    return (!hasTwoPockets(from) && !hasTwoPockets(to)) ||
           (openingOf(from, fromPocket, side) & openingOf(to, toPocket, opposite(side))).any();
}

} // namespace hw
