#include "editor/document/history.h"

#include "core/platform/memory.h"

namespace hw {

void History::setIndex(int index) {
    const int wanted = std::clamp(index, 0, count());
    if (wanted == index_)
        return;
    try {
        for (; index_ > wanted; --index_)
            play_(step(index_ - 1).change.reversed(), step(index_ - 1).before);
        for (; index_ < wanted; ++index_)
            play_(step(index_).change, step(index_).after);
    } catch (...) {
        emit changed();
        throw;
    }
    emit changed();
}

void History::push(HistoryStep next, bool mayMerge) {
    ShipChange change = next.change;
    const bool merges = mayMerge && canUndo() && next.continues(step(index_ - 1));
    const int place = merges ? index_ - 1 : index_;
    if (merges) {
        next.name = step(place).name;
        next.change.before = step(place).change.before;
        next.before = step(place).before;
    }
    const std::size_t bytes = next.memoryBytes(place > 0 ? &step(place - 1) : nullptr);
    const auto added = std::make_shared<const HistoryStep>(std::move(next));
    // Listed first, so that nothing can fail once the ship has changed.
    entries_.push_back({added, bytes});
    try {
        play_(std::move(change), added->after);
    } catch (...) {
        entries_.pop_back();
        throw;
    }
    bytes_ += bytes;
    erase(place, count() - 1);
    index_ = count();
    keepWithinBudget();
    emit changed();
}

void History::clear() {
    erase(0, count());
    index_ = dropped_ = 0;
    emit changed();
}

void History::setRedoable(const std::vector<Entry>& entries) {
    erase(index_, count());
    for (const Entry& entry : entries)
        bytes_ += entries_.emplace_back(entry).bytes;
    emit changed();
}

void History::setBudget(std::size_t bytes) {
    budget_ = bytes;
    keepWithinBudget();
    emit changed();
}

void History::dropAll() {
    dropped_ += count();
    erase(0, count());
    index_ = 0;
    emit changed();
}

void History::erase(int first, int last) {
    for (int index = first; index < last; ++index)
        bytes_ -= entries_[index].bytes;
    entries_.erase(entries_.begin() + first, entries_.begin() + last);
}

void History::keepWithinBudget() {
    std::size_t allowed = budget_;
    // Qt and graphics drivers crash where an allocation fails, so leave as much free as the steps take.
    if (const std::optional<std::uint64_t> left = platform::memoryLeftUnderLimit())
        allowed = std::min<std::size_t>(allowed, (bytes_ + *left) / 2);
    for (; bytes_ > allowed && index_ > 1; --index_, ++dropped_)
        erase(0, 1);
}

} // namespace hw
