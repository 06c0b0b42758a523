#pragma once

#include "core/analysis/game/planet.h"
#include "core/model/direction.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QLabel;

namespace hw {

class BarTable;
class GameRows;
class LiveFigures;

/// The Engineering panel's figures, and the choice of what the viewport shows of them.
class FlightPage : public QScrollArea {
    Q_OBJECT

public:
    explicit FlightPage(const LiveFigures& figures);

    bool isLoaded() const;
    /// Where a ship of the game is. Nothing is space.
    std::optional<Planet> planet() const;
    bool showsBalance() const;
    bool showsClearLines() const;
    /// Whose line of thrust is drawn: the user's choice, or else the strongest.
    Direction travel() const;
    void chooseTravel(Direction travel);

    QSize sizeHint() const override;

signals:
    void conditionsChanged();
    void guidesChanged();

private:
    void showRules(bool ofGame);
    void showFigures();
    void showDrives();

    const LiveFigures& figures_;
    std::optional<Direction> chosen_;
    QLabel* size_;
    QLabel* mass_;
    QLabel* center_;
    QLabel* powerNote_;
    QComboBox* planet_;
    GameRows* gameRows_;
    BarTable* drives_;
    BarTable* power_;
    BarTable* inertia_;
    QCheckBox* loaded_;
    QCheckBox* balance_;
    QCheckBox* clearLines_;
};

} // namespace hw
