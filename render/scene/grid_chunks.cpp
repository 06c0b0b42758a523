#include "render/scene/grid_chunks.h"

#include "core/mesh/display/device_buckets.h"

#include <cmath>

namespace hw {
namespace {

constexpr int chunkBias = 1 << 15;
/// Past either, a level is meshed only where it is looked at, which bounds the memory of huge ships.
constexpr std::size_t mostRecordsAhead = 500'000;
constexpr std::size_t mostBricksAhead = 32'768;

SceneOctree::Id idOfChunk(const ChunkCoord& coord) {
    const glm::vec<3, SceneOctree::Id> biased(coord + chunkBias);
    return biased.x | biased.y << 16 | biased.z << 32;
}

ChunkCoord chunkOfId(SceneOctree::Id id) {
    return ChunkCoord(id & 0xFFFF, id >> 16 & 0xFFFF, id >> 32) - chunkBias;
}

int levelFor(double cellPixels, const Detail& detail) {
    const double cellsThatFit = detail.coarsestPixels / cellPixels;
    return cellsThatFit < 2 ? 0 : std::min(std::ilogb(cellsThatFit), detailLevels - 1);
}

/// All buckets but the seams, and the directions in which every face of the box looks away.
unsigned bucketsFacing(const View& view, const Bounds& bounds) {
    unsigned buckets = allBuckets & ~bitOf(Bucket::Seams);
    for (int axis = 0; axis < 3; ++axis) {
        if (view.eye[axis] <= bounds.low[axis] * view.eye.w)
            buckets &= ~(1U << indexOf(directionAlong(axis, true)));
        if (view.eye[axis] >= bounds.high[axis] * view.eye.w)
            buckets &= ~(1U << indexOf(directionAlong(axis, false)));
    }
    return buckets;
}

/// The buffers of pieces in which every face looks away. The chunk must be meshed.
unsigned piecesFacingAway(const View& view, const DisplayChunk& chunk) {
    const Bounds cube = Bounds::of(chunk.cells());
    const glm::vec3 least = glm::dvec3(view.eye) - cube.high * view.eye.w;
    const glm::vec3 most = glm::dvec3(view.eye) - cube.low * view.eye.w;
    unsigned away = 0;
    for (int side = 0; side < 6; ++side) {
        const auto [low, high] = chunk.pieceNormals[side];
        const glm::vec3 toward =
            glm::max(glm::max(low * least, low * most), glm::max(high * least, high * most));
        away |= toward.x + toward.y + toward.z < 0 ? bitOf(Bucket::Pieces) << side : 0;
    }
    return away;
}

void sortNearestFirst(std::vector<DrawList::Entry>& entries, const View& view) {
    std::vector<std::tuple<double, SceneOctree::Id, std::size_t>> order;
    order.reserve(entries.size());
    for (const DrawList::Entry& entry : entries)
        order.emplace_back((view.toClip * glm::dvec4(entry.chunk->cells().center(), 1)).z,
                           idOfChunk(entry.chunk->coord), order.size());
    std::sort(order.begin(), order.end());
    const std::vector<DrawList::Entry> unsorted = entries;
    for (std::size_t i = 0; i < entries.size(); ++i)
        entries[i] = unsorted[std::get<2>(order[i])];
}

/// A chunk's devices become models together, so that the boxes of the others can stay merged.
void chooseModels(DrawList& list, const View& view, const Detail& detail, const Catalog& catalog,
                  const Box& shown) {
    const Frustum frustum(view);
    for (DrawList::Entry& entry : list.entries) {
        if (entry.chunk->devices.empty())
            continue;
        const glm::dvec3 middle = entry.chunk->cells().center();
        const double pixels = view.cellPixelsIn({middle - chunkSide / 4.0, middle + chunkSide / 4.0}).first;
        unsigned replaced = 0;
        unsigned cut = 0;
        for (const Device& device : entry.chunk->devices) {
            const BlockType& type = catalog[device.block.type()];
            if (pixels * apparentCellsOf(type) >= detail.modelPixels)
                replaced |= bitOf(deviceBucketOf(type));
            // A model has no faces to cap a cut with.
            if (type.hasSeveralCells() && !shown.contains(catalog.cellsOf(device.anchor, device.block)))
                cut |= bitOf(deviceBucketOf(type));
        }
        replaced &= ~cut;
        entry.buckets &= ~replaced;
        for (const Device& device : entry.chunk->devices) {
            if ((replaced & bitOf(deviceBucketOf(catalog[device.block.type()]))) != 0 &&
                (!detail.culls || frustum.overlap(Bounds::of(catalog.cellsOf(device.anchor, device.block))) !=
                                      Frustum::Overlap::Outside))
                list.devices.push_back(device);
        }
    }
    // A large one may reach into several chunks.
    std::sort(list.devices.begin(), list.devices.end());
    list.devices.erase(std::unique(list.devices.begin(), list.devices.end()), list.devices.end());
}

} // namespace

std::uint64_t DrawList::recordCount() const {
    std::uint64_t count = 0;
    for (const Entry& entry : entries)
        for (unsigned left = entry.meshedBuckets(); left != 0; left &= left - 1)
            count += entry.chunk->buffers[std::countr_zero(left)].size();
    return count;
}

std::vector<RecordRange> rangesOf(std::span<const DrawList::Entry> entries, unsigned buckets) {
    std::vector<RecordRange> ranges;
    for (const DrawList::Entry& entry : entries)
        for (unsigned left = entry.meshedBuckets() & buckets; left != 0; left &= left - 1)
            entry.chunk->buffers[std::countr_zero(left)].addRanges(ranges);
    return ranges;
}

bool GridChunks::prepare(int level, const Deadline& deadline) {
    const bool prepared = mesh_.prepare(level, deadline);
    fileChunks(level);
    return prepared;
}

void GridChunks::fileChunks(int level) {
    for (const ChunkCoord& coord : mesh_.level(level).takeChunkChanges()) {
        if (const DisplayChunk* const chunk = mesh_.level(level).chunkAt(coord))
            octrees_[level].place(idOfChunk(coord), Bounds::of(chunk->cells()));
        else
            octrees_[level].remove(idOfChunk(coord));
    }
}

bool GridChunks::meshAhead(const Deadline& deadline) {
    mesh_.cutFor(0);
    for (int level = detailLevels - 1; level >= 0; --level) {
        const bool isBegun = !mesh_.level(level).chunks().empty();
        if (mesh_.level(level).brickCount() > mostBricksAhead ||
            (!isBegun && mesh_.store().records().size() > mostRecordsAhead)) {
            finestAhead_ = std::min(level + 1, detailLevels - 1);
            return true;
        }
        if (!prepare(level, deadline) || !mesh_.finish(level, deadline))
            return false;
    }
    finestAhead_ = 0;
    return true;
}

DrawList GridChunks::listChunks(const View& view, const Detail& detail, int finest, int coarsest) {
    fileChunks(coarsest);
    DrawList list;
    const Frustum frustum(view);
    std::vector<DisplayChunk*> chunks;
    if (detail.culls) {
        const SceneOctree::Culled culled = octrees_[coarsest].cull(frustum);
        list.boxTests = culled.boxTests;
        list.chunksCulled = octrees_[coarsest].size() - culled.visible.size();
        for (const SceneOctree::Id id : culled.visible)
            chunks.push_back(mesh_.level(coarsest).chunkAt(chunkOfId(id)));
    } else {
        for (const auto& entry : mesh_.level(coarsest).chunks())
            chunks.push_back(mesh_.level(coarsest).chunkAt(entry.first));
    }

    while (!chunks.empty()) {
        DisplayChunk* const chunk = chunks.back();
        chunks.pop_back();
        const Bounds cube = Bounds::of(chunk->cells());
        const int level = chunk->level;
        if (level <= finest || level <= levelFor(view.cellPixelsIn(cube).first, detail)) {
            const unsigned seams = level > finest ? bitOf(Bucket::Seams) : 0;
            list.entries.push_back({chunk, detail.culls ? bucketsFacing(view, cube) | seams : allBuckets});
            continue;
        }
        Box{chunk->coord * 2, chunk->coord * 2 + 1}.forEachCell([&](const ChunkCoord& coord) {
            DisplayChunk* const part = mesh_.level(level - 1).chunkAt(coord);
            if (!part)
                return;
            ++list.boxTests;
            if (frustum.overlap(Bounds::of(part->cells())) == Frustum::Overlap::Outside)
                ++list.chunksCulled;
            else
                chunks.push_back(part);
        });
    }
    return list;
}

DrawList GridChunks::choose(const View& view, const Detail& detail, const Deadline& deadline) {
    const Bounds bounds = Bounds::of(mesh_.bounds());
    if (bounds.empty())
        return {};
    const auto [largest, smallest] = view.cellPixelsIn(bounds);
    // A ship that lies at much the same depth throughout is drawn at one level, which needs no seams.
    const bool isEven = largest < 3 * smallest;
    const int coarsest =
        levelFor(isEven ? view.cellPixelsIn({bounds.center(), bounds.center()}).first : smallest, detail);
    const int finest = isEven ? coarsest : levelFor(largest, detail);
    mesh_.cutFor(finest);
    bool prepared = true;
    for (int level = coarsest; level >= finest; --level)
        prepared = prepare(level, deadline) && prepared;

    DrawList list = listChunks(view, detail, finest, coarsest);
    std::vector<DisplayChunk*> chosen(list.entries.size());
    std::ranges::transform(list.entries, chosen.begin(), &DrawList::Entry::chunk);
    if (!prepared)
        list.progress = mesh_.shareOfBricksRead() / 2;
    else if (const std::size_t left = mesh_.mesh(std::move(chosen), deadline); left > 0)
        list.progress = 1 - static_cast<double>(left) / static_cast<double>(2 * list.entries.size());
    // What was meshed ahead stands in for a level that was not.
    if (const double progress = list.progress; progress < 1 && finest < finestAhead_) {
        list = listChunks(view, detail, finestAhead_, std::max(coarsest, finestAhead_));
        list.progress = progress;
    }
    for (DrawList::Entry& entry : list.entries)
        if (detail.culls && entry.chunk->level == 0)
            entry.buckets &= ~piecesFacingAway(view, *entry.chunk);
    sortNearestFirst(list.entries, view);
    list.hasFinishes = std::ranges::any_of(
        list.entries, [](const DrawList::Entry& entry) { return entry.chunk->hasFinishes; });
    if (list.progress == 1)
        chooseModels(list, view, detail, *mesh_.catalog(), mesh_.bounds());
    return list;
}

} // namespace hw
