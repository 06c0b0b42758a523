#pragma once

#include "editor/document/history_step.h"

#include <QObject>

#include <deque>

namespace hw {

/// A document's undo steps, within a budget of memory. QUndoStack cannot drop its oldest steps by size, and
/// loses its place when a step throws.
class History : public QObject {
    Q_OBJECT

public:
    struct Entry {
        std::shared_ptr<const HistoryStep> step;
        std::size_t bytes = 0;
    };
    /// Makes the change, or throws and changes nothing. A call that throws leaves the history as it was.
    using Player = std::function<void(ShipChange, const HistoryStep::State&)>;

    static constexpr int defaultBudgetMiB = 512;

    explicit History(Player play) : play_(std::move(play)) {}

    int count() const { return static_cast<int>(entries_.size()); }
    /// How many of the steps are done.
    int index() const { return index_; }
    const HistoryStep& step(int index) const { return *entries_.at(index).step; }
    bool canUndo() const { return index_ > 0; }
    bool canRedo() const { return index_ < count(); }
    QString undoText() const { return canUndo() ? step(index_ - 1).name : QString(); }
    QString redoText() const { return canRedo() ? step(index_).name : QString(); }

    void undo() { setIndex(index_ - 1); }
    void redo() { setIndex(index_ + 1); }
    /// Goes as near to that index as there are steps.
    void setIndex(int index);
    /// Plays the step, which replaces those that could be redone.
    void push(HistoryStep next, bool mayMerge);
    void clear();

    std::vector<Entry> redoable() const { return {entries_.begin() + index_, entries_.end()}; }
    void setRedoable(const std::vector<Entry>& entries);

    /// Past it, the oldest steps are dropped. The last that was done stays, however large it is.
    void setBudget(std::size_t bytes);
    std::size_t memoryBytes() const { return bytes_; }
    /// For when their memory is needed.
    void dropAll();
    /// How many steps were dropped since the history was cleared.
    int droppedCount() const { return dropped_; }

signals:
    void changed();

private:
    void erase(int first, int last);
    void keepWithinBudget();

    Player play_;
    std::deque<Entry> entries_;
    int index_ = 0;
    int dropped_ = 0;
    std::size_t bytes_ = 0;
    std::size_t budget_ = std::size_t{defaultBudgetMiB} << 20;
};

} // namespace hw
