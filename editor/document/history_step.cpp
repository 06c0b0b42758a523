#include "editor/document/history_step.h"

#include <unordered_set>

namespace hw {
namespace {

/// Of the nodes and bricks that `node` does not share with `other`.
std::size_t bytesApart(const OctreeNode* node, const OctreeNode* other) {
    if (!node || node == other)
        return 0;
    std::size_t bytes = sizeof(OctreeNode);
    if (node->brick && (!other || other->brick != node->brick))
        bytes += node->brick->memoryBytes();
    for (std::size_t i = 0; i < node->children.size(); ++i)
        bytes += bytesApart(node->children[i].get(), other ? other->children[i].get() : nullptr);
    return bytes;
}

std::size_t bytesApart(const ShipProperties& old, const ShipProperties& present) {
    std::size_t bytes = 0;
    for (const auto& [tag, data] : old.attachments)
        if (const auto kept = present.attachments.find(tag);
            data && (kept == present.attachments.end() || kept->second != data))
            bytes += data->size();
    if (old.bodies != present.bodies)
        bytes += old.bodies->size() * (sizeof(Body) + sizeof(BodyTree::Node));
    if (old.lofts != present.lofts)
        for (const auto& [body, loft] : *old.lofts)
            bytes += loft.stations.size() * sizeof(Station);
    return bytes;
}

} // namespace

bool HistoryStep::continues(const HistoryStep& earlier) const {
    return !mergeKey.isEmpty() && mergeKey == earlier.mergeKey && change.blocks.empty() &&
           earlier.change.blocks.empty() && before.active == earlier.after.active;
}

std::size_t HistoryStep::memoryBytes(const HistoryStep* earlier) const {
    std::size_t bytes = sizeof(HistoryStep) + bytesApart(change.before, change.after) +
                        bytesApart(before.selection.root(), after.selection.root()) +
                        (earlier ? bytesApart(earlier->after.selection.root(), before.selection.root()) : 0);
    // The new bricks are the ship's, until a later step replaces them and counts them.
    std::unordered_set<const Brick*> counted;
    for (const ShipChange::OfBody& each : change.blocks) {
        bytes += each.bricks.capacity() * sizeof(BrickChange);
        for (const BrickChange& brick : each.bricks)
            if (brick.before && counted.insert(brick.before.get()).second)
                bytes += brick.before->memoryBytes();
    }
    return bytes;
}

} // namespace hw
