#pragma once

#include "app/cli/arguments.h"
#include "core/formats/format.h"

namespace hw::cli {

/// `--catalog`, which every subcommand takes.
Option catalogOption();

/// Reads the first operand with the user's catalogues and `--catalog`, and prints the warnings.
Ship readInput(const Arguments& arguments, const FormatOptions& formatOptions = {});

/// Throws UsageError where the two names lead to one file.
void requireDifferentFiles(const QString& input, const QString& output);

} // namespace hw::cli
