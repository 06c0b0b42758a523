#include "render/rays/octree_walker.h"

#include <glm/vector_relational.hpp>

namespace hw {

void OctreeWalker::follow(const Octree& tree, const Box& shown) {
    const bool isAfresh = std::exchange(shown_, shown) != shown || nodes_.size() >= 2 * freshNodes_;
    if (isAfresh) {
        nodes_.clear();
        // Each node that is no brick has at least two children.
        nodes_.reserve(2 * tree.brickCount());
    }
    root_ =
        add(tree.root(), -limits::minCoordinate, isAfresh ? nullptr : tree_.root(), isAfresh ? none : root_);
    tree_ = tree;
    if (isAfresh)
        freshNodes_ = nodes_.size();
}

/// `half` is half of the side of the node's cube. `before` had that cube, and `add` gave `placeBefore` for
/// it.
int OctreeWalker::add(const OctreeNode* node, int half, const OctreeNode* before, int placeBefore) {
    if (node == before)
        return placeBefore;
    const Box box = node ? node->bounds.intersected(shown_) : Box();
    if (box.empty())
        return none;
    Node added{box.min, box.max + 1,
               ((box.min - limits::minCoordinate) & -(2 * half)) + limits::minCoordinate + half};
    if (node->brick) {
        added.brick = node->brick.get();
        // A word holds the four rows that a row of cubes has in one layer.
        for (int word = 0; word < BrickMask::wordCount; ++word)
            for (int x = 0; x < brickSide / stride; ++x)
                if ((added.brick->mask().words[word] >> stride * x & 0x000F000F000F000F) != 0)
                    added.occupied |= std::uint64_t{1} << (x | word % 4 << 2 | word / 16 << 4);
    } else {
        added.children.fill(none);
        if (placeBefore != none) {
            // A node with one child was left out, and has that child's place.
            const Node& old = nodes_[placeBefore];
            const glm::ivec3 side(glm::greaterThanEqual(old.low, added.middle));
            if (old.middle == added.middle)
                added.children = old.children;
            else
                added.children[side.x | side.y << 1 | side.z << 2] = placeBefore;
        }
        for (std::size_t child = 0; child < added.children.size(); ++child)
            added.children[child] =
                add(node->children[child].get(), half / 2, before ? before->children[child].get() : nullptr,
                    added.children[child]);
        if (std::ranges::count(added.children, none) >= 7)
            return std::ranges::max(added.children);
    }
    nodes_.push_back(added);
    return static_cast<int>(nodes_.size()) - 1;
}

} // namespace hw
