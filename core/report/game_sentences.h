#pragma once

#include "core/analysis/bill.h"
#include "core/analysis/figures.h"

#include <QStringList>

// The figures that only a ship of Space Engineers has, in the user's language.

namespace hw {

/// "In space" for none.
QString displayName(const std::optional<Planet>& planet);
QString displayName(ThrusterKind kind);
/// The game's English name.
QString displayName(const Supply& supply);
/// A count of components, or a mass of ingots.
QString amountText(const Supply& supply, double amount);

struct GameFigureLine {
    /// It stays the same in every language.
    QString id;
    QString label;
    QString text;
};

/// Those that say something about this ship. Empty unless the figures have their `game`.
QList<GameFigureLine> describeGameFigures(const Figures& figures);
/// The paid packs, and what the cost leaves out.
QStringList describeCost(const GameCost& cost);

} // namespace hw
