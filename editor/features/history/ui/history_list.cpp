#include "editor/features/history/ui/history_list.h"

#include "editor/document/history.h"

namespace hw {

class HistoryList::Rows : public QAbstractListModel {
public:
    Rows(const History& history, QObject* parent) : QAbstractListModel(parent), history_(history) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : steps_ + 1; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole || index.row() > history_.count())
            return {};
        if (index.row() > 0)
            return history_.step(index.row() - 1).name;
        return history_.droppedCount() > 0 ? HistoryList::tr("Older steps were dropped")
                                           : HistoryList::tr("Start");
    }

    void follow() {
        if (steps_ == history_.count()) {
            emit dataChanged(index(0), index(steps_));
            return;
        }
        beginResetModel();
        steps_ = history_.count();
        endResetModel();
    }

private:
    const History& history_;
    int steps_ = 0;
};

HistoryList::HistoryList(History& history) {
    auto* const rows = new Rows(history, this);
    setObjectName("historySteps");
    setModel(rows);
    setUniformItemSizes(true);
    const auto follow = [this, rows, &history] {
        rows->follow();
        setCurrentIndex(rows->index(history.index()));
    };
    follow();
    connect(&history, &History::changed, this, follow);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [&history](const QModelIndex& current) {
                if (current.isValid())
                    history.setIndex(current.row());
            });
}

} // namespace hw
