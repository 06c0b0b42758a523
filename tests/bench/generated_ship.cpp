#include "tests/bench/generated_ship.h"

#include "core/model/octree_builder.h"
#include "tests/support/ships.h"

#include <cmath>
#include <utility>

namespace hw::bench {
namespace {

constexpr int deckSpacing = 6;
constexpr int bulkheadSpacing = 24;
constexpr std::array<Color, 8> platingColors{0xD2D5D8, 0xB9BEC4, 0x9AA2AB, 0x7B848F,
                                             0x5D6772, 0x2F5580, 0xB03A2E, 0xE3A42B};
constexpr Color deckColor = 0x464B52;
constexpr Color bulkheadColor = 0x8C8068;
constexpr Color fittingColor = 0x282B30;
constexpr Color lampColor = 0x46C6EE;

/// Not a standard distribution, whose results differ between libraries.
unsigned noiseAt(int a, int b, int c) {
    std::minstd_rand engine(static_cast<unsigned>(a) * 73'856'093U ^ static_cast<unsigned>(b) * 19'349'663U ^
                            static_cast<unsigned>(c) * 83'492'791U);
    engine.discard(2);
    return static_cast<unsigned>(engine() >> 8);
}

/// Half of the ship's height, `abeam` of its middle and `aft` of its nose. All three are shares of its
/// length.
double halfHeightAt(double abeam, double aft) {
    const double girth = std::min({0.12 + 1.5 * aft, 1.0, 2.1 - 1.35 * aft});
    const double across = abeam / (0.1 * girth);
    const double hull =
        0.07 * girth * std::sqrt(std::sqrt(std::max(0.0, 1 - across * across * across * across)));
    const bool inWing = abeam < 0.19 && aft > 0.46 + 1.25 * abeam && aft < 0.88;
    const double radius = aft > 0.58 && aft < 0.96 ? std::min(0.03, 0.012 + (aft - 0.58) / 4) : 0;
    const double offAxis = abeam - 0.195;
    return std::max({hull, inWing ? 0.019 - abeam / 18 : 0,
                     std::sqrt(std::max(0.0, radius * radius - offAxis * offAxis))});
}

/// The ship fills the cells from -height to height - 1 of a column.
int heightOfColumn(int x, int z, int length) {
    if (z < 0 || z >= length)
        return 0;
    return static_cast<int>(
        std::lround(length * halfHeightAt(std::abs(x + 0.5) / length, (z + 0.5) / length)));
}

/// The same for the rooms: the cells that are more than `wall` steps from the outside.
int heightOfRooms(int x, int z, int length, int wall) {
    int height = length;
    for (int dz = -wall; dz <= wall; ++dz)
        for (int dx = std::abs(dz) - wall; dx <= wall - std::abs(dz); ++dx)
            height = std::min(height,
                              heightOfColumn(x + dx, z + dz, length) - (wall - std::abs(dx) - std::abs(dz)));
    return height;
}

Color platingAt(const Cell& cell) {
    const unsigned noise = noiseAt(cell.x >> 3, cell.y >> 3, cell.z >> 4);
    // The lesser of two throws, so that greys are common and stripes rare.
    return platingColors[std::min(noise & 7, noise >> 3 & 7)];
}

void addFitting(OctreeBuilder& blocks, const Cell& foot, Block hull, unsigned noise) {
    const Cell size(1 + noise % 3, 1 + noise / 3 % 3, 1 + noise / 9 % 5);
    for (int i = 0; i < size.x * size.y * size.z; ++i)
        blocks.set(foot + Cell(i % size.x, i / size.x % size.y, i / size.x / size.y),
                   hull.withColor(noise % 7 == 0 ? lampColor : fittingColor));
}

Octree shipOfLength(int length) {
    const Block hull = test::blockOf("hull");
    const int wall = length < 500 ? 2 : 3;
    OctreeBuilder blocks;
    for (int z = 0; z < length; ++z) {
        for (int x = -length / 4; x < length / 4; ++x) {
            const int height = heightOfColumn(x, z, length);
            if (height == 0)
                continue;
            const int rooms = heightOfRooms(x, z, length, wall);
            for (int y = -height; y < height; ++y) {
                if (y < -rooms || y >= rooms)
                    blocks.set({x, y, z}, hull.withColor(platingAt({x, y, z})));
                else if (z % bulkheadSpacing == 0 || y % deckSpacing == 0)
                    blocks.set({x, y, z},
                               hull.withColor(z % bulkheadSpacing == 0 ? bulkheadColor : deckColor));
            }
            if (const unsigned noise = noiseAt(x, -1, z); noise % 100 == 0)
                addFitting(blocks, {x, height, z}, hull, noise / 100);
        }
    }
    return blocks.finish();
}

} // namespace

Ship generatedShip(std::uint64_t blocks) {
    // The count grows with the length, so the shortest ship that has enough is found by halving.
    int tooShort = 8;
    int longEnough = 16;
    while (shipOfLength(longEnough).blockCount() < blocks)
        tooShort = std::exchange(longEnough, longEnough * 3 / 2);
    while (longEnough - tooShort > 1) {
        const int middle = (tooShort + longEnough) / 2;
        (shipOfLength(middle).blockCount() < blocks ? tooShort : longEnough) = middle;
    }
    return test::shipOf(shipOfLength(longEnough));
}

} // namespace hw::bench
