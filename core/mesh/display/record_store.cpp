#include "core/mesh/display/record_store.h"

namespace hw {
namespace {

void addJoined(std::vector<RecordRange>& ranges, const RecordRange& range) {
    if (!ranges.empty() && ranges.back().first + ranges.back().count == range.first)
        ranges.back().count += range.count;
    else
        ranges.push_back(range);
}

} // namespace

std::uint32_t RecordStore::takePage() {
    if (freePages_.empty()) {
        records_.resize(records_.size() + pageRecords);
        isDirty_.push_back(false);
        return static_cast<std::uint32_t>(isDirty_.size() - 1);
    }
    const std::uint32_t page = freePages_.top();
    freePages_.pop();
    return page;
}

void RecordStore::write(std::uint32_t slot, const FaceRecord& record) {
    records_[slot] = record;
    if (const std::uint32_t page = slot / pageRecords; !isDirty_[page]) {
        isDirty_[page] = true;
        dirtyPages_.push_back(page);
    }
}

std::vector<RecordRange> RecordStore::takeDirtyRanges() {
    std::sort(dirtyPages_.begin(), dirtyPages_.end());
    std::vector<RecordRange> ranges;
    for (const std::uint32_t page : dirtyPages_) {
        isDirty_[page] = false;
        addJoined(ranges, {page * pageRecords, pageRecords});
    }
    dirtyPages_.clear();
    return ranges;
}

void CompactBuffer::append(RecordStore& store, const FaceRecord& record) {
    if (size_ % RecordStore::pageRecords == 0)
        pages_.push_back(store.takePage());
    store.write(slotOf(size_++), record);
}

void CompactBuffer::remove(RecordStore& store, std::uint32_t index) {
    if (index != --size_)
        store.write(slotOf(index), at(store, size_));
    if (size_ % RecordStore::pageRecords == 0) {
        store.freePage(pages_.back());
        pages_.pop_back();
    }
}

void CompactBuffer::clear(RecordStore& store) {
    for (const std::uint32_t page : pages_)
        store.freePage(page);
    pages_.clear();
    size_ = 0;
}

void CompactBuffer::replace(RecordStore& store, const std::function<bool(const FaceRecord&)>& stale,
                            std::vector<FaceRecord> fresh) {
    if (size_ > 0)
        std::sort(fresh.begin(), fresh.end());
    std::vector<bool> present(fresh.size());
    // From the end, so that a record which is moved into a slot has been looked at already.
    for (std::uint32_t index = size_; index-- > 0;) {
        const FaceRecord& record = at(store, index);
        if (!stale(record))
            continue;
        if (const auto same = std::lower_bound(fresh.begin(), fresh.end(), record);
            same != fresh.end() && *same == record)
            present[same - fresh.begin()] = true;
        else
            remove(store, index);
    }
    for (std::size_t i = 0; i < fresh.size(); ++i)
        if (!present[i])
            append(store, fresh[i]);
}

void CompactBuffer::addRanges(std::vector<RecordRange>& ranges) const {
    for (std::uint32_t index = 0; index < size_; index += RecordStore::pageRecords)
        addJoined(ranges, {slotOf(index), std::min(RecordStore::pageRecords, size_ - index)});
}

} // namespace hw
