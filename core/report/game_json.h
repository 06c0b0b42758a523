#pragma once

#include "core/analysis/bill.h"
#include "core/analysis/figures.h"

#include <QJsonObject>

namespace hw {

/// Adds the keys of docs/game-checks.md to those of `check --json`.
void addGameKeys(QJsonObject& json, const Figures& figures, const GameCost& cost);

} // namespace hw
