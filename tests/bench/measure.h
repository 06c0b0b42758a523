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
/// Medians over whole runs of a program, whose output is dropped. Throws where it ends with another status.
ProcessCost costOf(const QString& program, const QStringList& arguments, int repeats = 3, int exitStatus = 0);

/// vengi's converter, from `$VENGI_VOXCONVERT`.
std::optional<QString> vengiProgram();

/// Prints one aligned row.
void report(const QString& figure, double value, const QString& unit);
void reportProcess(const QString& work, const ProcessCost& cost);
/// For a job, and one that is ten times as large.
void reportGrowth(const QString& work, const ProcessCost& small, const ProcessCost& large);

} // namespace hw::bench
