#include "core/formats/blueprint/export/grid_motion.h"

#include <map>

namespace hw::blueprint {
namespace {

using Sample = std::vector<std::pair<Cell, Block>>;

Sample sampleOf(const Octree& blocks) {
    constexpr std::uint64_t wanted = 300;
    const std::uint64_t stride = blocks.blockCount() / wanted + 1;
    Sample sample;
    std::uint64_t seen = 0;
    blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
        if (block.isAnchor() && seen++ % stride == 0)
            sample.emplace_back(cell, block);
    });
    return sample;
}

std::vector<AxisMap> allAxisMaps() {
    std::vector<AxisMap> maps;
    for (const AxisMap& flip : {AxisMap(), AxisMap::mirror(0)})
        for (int turn = 0; turn < Orientation::count; ++turn)
            maps.push_back(Orientation::fromIndex(turn).rotation() * flip);
    return maps;
}

/// Pairs of boxes that may have held the same thing before and now: the bounds, and some blocks whose
/// settings no other has.
std::vector<std::pair<Box, Box>> landmarksOf(const Octree& before, const Grid& now) {
    const auto placesIn = [&](const Octree& blocks) {
        std::map<TypeId, Box> places;
        blocks.forEach(Box::world(), [&](const Cell& cell, Block block) {
            if (block.isAnchor() && now.catalog->plain(block) != block)
                if (const auto [entry, isNew] =
                        places.try_emplace(block.type(), now.catalog->cellsOf(cell, block));
                    !isNew)
                    entry->second = {};
        });
        return places;
    };
    constexpr std::size_t enough = 6;
    std::vector<std::pair<Box, Box>> landmarks{{before.bounds(), now.blocks.bounds()}};
    const std::map<TypeId, Box> present = placesIn(now.blocks);
    for (const auto& [type, cells] : placesIn(before))
        if (const auto found = present.find(type);
            landmarks.size() < enough && found != present.end() && !cells.empty() && !found->second.empty())
            landmarks.emplace_back(cells, found->second);
    return landmarks;
}

} // namespace

Motion commonMotion(const Octree& before, const Grid& now) {
    const Sample sample = sampleOf(before);
    OctreeReader reader(now.blocks);
    const auto hitsOf = [&](const Motion& motion) {
        return std::ranges::count_if(sample, [&](const auto& each) {
            return reader.get(motion(each.first)).withPaint({}) ==
                   now.catalog->mapped(each.second, motion.map).withPaint({});
        });
    };
    Motion best;
    std::ptrdiff_t most = hitsOf(best);
    if (most == std::ssize(sample))
        return best;
    // A few chance hits are no motion of the whole.
    most = std::max(most, std::ssize(sample) / 2);
    const std::vector<std::pair<Box, Box>> landmarks = landmarksOf(before, now);
    for (const AxisMap& map : allAxisMaps()) {
        for (const auto& [from, to] : landmarks) {
            const Motion motion{map, to.min - Motion{map}(from).min};
            if (const std::ptrdiff_t hits = map.mapSize(from.size()) == to.size() ? hitsOf(motion) : 0;
                hits > most) {
                best = motion;
                most = hits;
            }
        }
    }
    return best;
}

} // namespace hw::blueprint
