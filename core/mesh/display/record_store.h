#pragma once

#include "core/mesh/display/face_record.h"

#include <queue>

#include <functional>
#include <span>

namespace hw {

struct RecordRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// The memory behind all compacted buffers of a ship, in pages. The GPU holds a copy of it.
class RecordStore {
public:
    static constexpr std::uint32_t pageRecords = 16;

    /// The lowest free page, so that a buffer which is filled at once tends to lie in one run.
    std::uint32_t takePage();
    void freePage(std::uint32_t page) { freePages_.push(page); }

    void write(std::uint32_t slot, const FaceRecord& record);
    std::span<const FaceRecord> records() const { return records_; }
    /// The runs of pages that were written since the last call.
    std::vector<RecordRange> takeDirtyRanges();

private:
    std::vector<FaceRecord> records_;
    std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> freePages_;
    std::vector<bool> isDirty_;
    std::vector<std::uint32_t> dirtyPages_;
};

/// Records without holes: a removal copies the last record into the freed slot. The buffer grows and
/// shrinks a page at a time, so no change ever moves the other records.
class CompactBuffer {
public:
    std::uint32_t size() const { return size_; }
    const FaceRecord& at(const RecordStore& store, std::uint32_t index) const {
        return store.records()[slotOf(index)];
    }

    void append(RecordStore& store, const FaceRecord& record);
    void remove(RecordStore& store, std::uint32_t index);
    void clear(RecordStore& store);
    /// Swaps the records that are `stale` for `fresh`. One that is in both stays where it is.
    void replace(RecordStore& store, const std::function<bool(const FaceRecord&)>& stale,
                 std::vector<FaceRecord> fresh);

    /// Appends where the records lie in the store, joining ranges that touch.
    void addRanges(std::vector<RecordRange>& ranges) const;

private:
    std::uint32_t slotOf(std::uint32_t index) const {
        return pages_[index / RecordStore::pageRecords] * RecordStore::pageRecords +
               index % RecordStore::pageRecords;
    }

    std::vector<std::uint32_t> pages_;
    std::uint32_t size_ = 0;
};

} // namespace hw
