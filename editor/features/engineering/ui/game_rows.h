#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;

namespace hw {

struct Figures;

/// The Flight page's rows for a ship of Space Engineers. It hides itself for any other.
class GameRows : public QWidget {
public:
    GameRows();

    void showFigures(const Figures& figures);

private:
    QGridLayout* layout_;
    /// By row.
    QList<std::pair<QLabel*, QLabel*>> rows_;
};

} // namespace hw
