#pragma once

#include "core/base/progress.h"
#include "core/formats/blueprint/blueprint_options.h"
#include "core/model/ship.h"

#include <QStringList>

#include <functional>

namespace hw {

struct BlueprintSummary {
    /// The name that it is written under.
    QString name;
    /// Blocks that keep their XML from the source document, moved or not.
    std::uint64_t keptBlocks = 0;
    std::uint64_t newBlocks = 0;
    /// Blocks of the source whose settings are lost.
    std::uint64_t removedBlocks = 0;
    /// Blocks of a shape that the game lacks.
    std::uint64_t reshapedBlocks = 0;
    /// Translated sentences on what is substituted or lost.
    QStringList notes = {};
};

/// Whether it came from a blueprint, or may hold blocks that did.
bool mayNameOwners(const Ship& ship);

/// Hands the ship's XML to `sink` piece by piece; without a sink, it only works out the summary.
/// `fallbackName` serves where neither the options nor the source document give one. Throws FileError.
BlueprintSummary encodeBlueprint(const Ship& ship, const BlueprintOptions& options,
                                 const QString& fallbackName,
                                 const std::function<void(std::string_view)>& sink, Progress progress = {});

} // namespace hw
