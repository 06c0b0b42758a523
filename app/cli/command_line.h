#pragma once

#include <QString>

#include <optional>

namespace hw::cli {

/// Where the arguments ask for the editor: the file to open, which may be empty.
std::optional<QString> fileForEditor(int argc, char** argv);

/// Runs a subcommand, `--help`, `--version` or `--benchmark`, or tells what is wrong with the arguments. Only
/// the benchmark needs a display. Returns the exit status.
int run(int& argc, char** argv);

} // namespace hw::cli
