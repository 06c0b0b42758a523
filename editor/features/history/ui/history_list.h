#pragma once

#include <QCoreApplication>
#include <QListView>

namespace hw {

class History;

/// The start and every step by name. Choosing one goes back or forward to it.
class HistoryList : public QListView {
    Q_DECLARE_TR_FUNCTIONS(HistoryList)

public:
    explicit HistoryList(History& history);

private:
    class Rows;
};

} // namespace hw
