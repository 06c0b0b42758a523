#pragma once

#include "core/base/timing.h"

#include <QStringList>

#include <optional>

namespace hw::bench {

struct ProcessCost {
    double seconds = 0;
    /// Of the process or the largest of its children.
    double peakMiB = 0;
};
/// Medians over whole runs of a program, whose output is dropped. Throws where it fails.
ProcessCost costOf(const QString& program, const QStringList& arguments, int repeats = 3);

/// vengi's converter, from `$VENGI_VOXCONVERT`.
std::optional<QString> vengiProgram();

/// Prints one aligned row.
void report(const QString& figure, double value, const QString& unit);

} // namespace hw::bench
