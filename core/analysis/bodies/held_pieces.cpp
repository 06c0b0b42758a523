#include "core/analysis/bodies/held_pieces.h"

#include "core/analysis/bodies/contact.h"
#include "core/base/disjoint_sets.h"

#include <algorithm>

namespace hw {
namespace {

bool isFixedToShip(const BodyTree& bodies, BodyId id) {
    while (id != mainBody && !bodies[id].joint)
        id = bodies[id].parent;
    return id == mainBody;
}

} // namespace

std::uint32_t largestOf(const std::vector<Component>& pieces) {
    const auto smaller = [](const Component& a, const Component& b) {
        return std::tie(a.amount, a.cells, b.first.x, b.first.y, b.first.z) <
               std::tie(b.amount, b.cells, a.first.x, a.first.y, a.first.z);
    };
    return static_cast<std::uint32_t>(std::ranges::max_element(pieces, smaller) - pieces.begin());
}

std::vector<bool> heldPieces(const Components& pieces, const BodyTree& bodies,
                             const std::vector<RigidGrid>& grids, Progress progress) {
    const auto count = static_cast<std::uint32_t>(pieces.all().size());
    DisjointSets sets(count);
    for (const RigidGrid& strut : std::span(grids).subspan(1)) {
        if (count < 2 || !isFixedToShip(bodies, strut.host))
            continue;
        std::optional<std::uint32_t> first;
        const auto join = [&](const Cell& cell) {
            const std::uint32_t piece = pieces.componentAt(cell).value_or(0);
            sets.join(first.value_or(piece), piece);
            first = piece;
        };
        forEachCellTouched({&strut.grid.blocks, strut.placement}, {&pieces.blocks(), {}}, join, progress);
    }
    std::vector<bool> held(count);
    const std::uint32_t largest = largestOf(pieces.all());
    for (std::uint32_t piece = 0; piece < count; ++piece)
        held[piece] = sets.rootOf(piece) == sets.rootOf(largest);
    return held;
}

} // namespace hw
