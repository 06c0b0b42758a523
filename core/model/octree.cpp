#include "core/model/octree.h"

#include <unordered_set>

namespace hw {
namespace {

using NodePtr = std::shared_ptr<const OctreeNode>;

constexpr int brickBias = 1 << (Octree::depth - 1);

bool inWorld(const BrickCoord& coord) {
    return bricksOf(Box::world()).contains(coord);
}

/// Which child leads to the brick, from a node that is `level` above the leaves.
int childToward(const BrickCoord& coord, int level) {
    const auto bit = [level](int value) { return (value + brickBias) >> (level - 1) & 1; };
    return bit(coord.x) | bit(coord.y) << 1 | bit(coord.z) << 2;
}

std::uint64_t pathTo(const BrickCoord& coord) {
    std::uint64_t path = 0;
    for (int level = Octree::depth; level > 0; --level)
        path = path << 3 | childToward(coord, level);
    return path;
}

NodePtr makeLeaf(PlacedBrick& placed) {
    if (!placed.brick)
        return nullptr;
    auto leaf = std::make_shared<OctreeNode>();
    leaf->bounds = placed.bounds();
    leaf->cellCount = placed.brick->cellCount();
    leaf->blockCount = placed.brick->blockCount();
    leaf->brickCount = 1;
    leaf->brick = std::move(placed.brick);
    return leaf;
}

/// `bricks` lie below `node`, sorted by path.
NodePtr withBricks(const NodePtr& node, int level, std::span<PlacedBrick> bricks) {
    if (level == 0)
        return node && node->brick == bricks.back().brick ? node : makeLeaf(bricks.back());

    auto copy = std::make_shared<OctreeNode>();
    if (node)
        copy->children = node->children;
    while (!bricks.empty()) {
        const int child = childToward(bricks.front().coord, level);
        const auto end = std::partition_point(bricks.begin(), bricks.end(), [&](const PlacedBrick& placed) {
            return childToward(placed.coord, level) == child;
        });
        const auto count = static_cast<std::size_t>(end - bricks.begin());
        copy->children[child] = withBricks(copy->children[child], level - 1, bricks.first(count));
        bricks = bricks.subspan(count);
    }
    if (node && copy->children == node->children)
        return node;
    for (const NodePtr& child : copy->children) {
        if (!child)
            continue;
        copy->bounds = copy->bounds.united(child->bounds);
        copy->cellCount += child->cellCount;
        copy->blockCount += child->blockCount;
        copy->brickCount += child->brickCount;
    }
    return copy->brickCount == 0 ? nullptr : copy;
}

void sortByPath(std::vector<PlacedBrick>& bricks) {
    std::vector<std::pair<std::uint64_t, std::size_t>> order(bricks.size());
    for (std::size_t i = 0; i < bricks.size(); ++i)
        order[i] = {pathTo(bricks[i].coord), i};
    if (std::is_sorted(order.begin(), order.end()))
        return;
    std::sort(order.begin(), order.end());
    std::vector<PlacedBrick> sorted;
    sorted.reserve(bricks.size());
    for (const auto& entry : order)
        sorted.push_back(std::move(bricks[entry.second]));
    bricks = std::move(sorted);
}

void collectBricks(const OctreeNode* node, const Box& box, std::vector<PlacedBrick>& found) {
    if (!node || !node->bounds.intersects(box))
        return;
    if (node->brick)
        found.push_back({brickOf(node->bounds.min), node->brick});
    else
        for (const NodePtr& child : node->children)
            collectBricks(child.get(), box, found);
}

void collectChanges(const OctreeNode* before, const OctreeNode* after, std::vector<BrickChange>& found) {
    if (before == after)
        return;
    if (const OctreeNode* either = before ? before : after; either->brick) {
        BrickChange change{brickOf(either->bounds.min), before ? before->brick : nullptr,
                           after ? after->brick : nullptr};
        if (!sameBlocks(change.before, change.after))
            found.push_back(std::move(change));
        return;
    }
    for (int child = 0; child < 8; ++child)
        collectChanges(before ? before->children[child].get() : nullptr,
                       after ? after->children[child].get() : nullptr, found);
}

std::size_t bytesBelow(const OctreeNode* node, std::unordered_set<const Brick*>& counted) {
    if (!node)
        return 0;
    std::size_t bytes = sizeof(OctreeNode);
    if (node->brick && counted.insert(node->brick.get()).second)
        bytes += node->brick->memoryBytes();
    for (const NodePtr& child : node->children)
        bytes += bytesBelow(child.get(), counted);
    return bytes;
}

} // namespace

const BrickPtr& Octree::brickAt(const BrickCoord& coord) const {
    static const BrickPtr none;
    const OctreeNode* node = inWorld(coord) ? root_.get() : nullptr;
    for (int level = depth; node && level > 0; --level)
        node = node->children[childToward(coord, level)].get();
    return node ? node->brick : none;
}

Block Octree::get(const Cell& cell) const {
    const BrickPtr& brick = brickAt(brickOf(cell));
    return brick ? brick->at(indexInBrick(cell)) : Block();
}

void Octree::set(const Cell& cell, Block block) {
    const BrickCoord coord = brickOf(cell);
    setBricks({{coord, withBlock(brickAt(coord), indexInBrick(cell), block)}});
}

void Octree::setBricks(std::vector<PlacedBrick> bricks) {
    std::erase_if(bricks, [](const PlacedBrick& placed) { return !placed.brick && !inWorld(placed.coord); });
    if (bricks.empty())
        return;
    for (const PlacedBrick& placed : bricks)
        if (!inWorld(placed.coord))
            requireInWorld(placed.bounds());
    sortByPath(bricks);
    NodePtr root = withBricks(root_, depth, bricks);
    if (root)
        requireWithinLimits(static_cast<double>(root->cellCount), static_cast<double>(root->brickCount));
    root_ = std::move(root);
}

std::size_t Octree::memoryBytes() const {
    std::unordered_set<const Brick*> counted;
    return bytesBelow(root_.get(), counted);
}

std::vector<PlacedBrick> Octree::bricks(const Box& box) const {
    std::vector<PlacedBrick> found;
    collectBricks(root_.get(), box, found);
    return found;
}

std::vector<BrickChange> Octree::changesTo(const Octree& after) const {
    std::vector<BrickChange> found;
    collectChanges(root_.get(), after.root_.get(), found);
    return found;
}

} // namespace hw
