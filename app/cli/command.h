#pragma once

#include "app/cli/arguments.h"

namespace hw::cli {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, DesignError = 3 };

/// One row of the table of subcommands.
struct Command {
    QString name;
    /// What must follow the name, such as "IN" and "OUT".
    QStringList operands;
    QString summary;
    std::vector<Option> options;
    /// Throws UsageError, or any failure that `describeFailure` knows.
    ExitStatus (*run)(const Arguments& arguments) = nullptr;
};

Command infoCommand();
Command convertCommand();
Command renderCommand();
Command checkCommand();
/// It needs a QGuiApplication.
Command benchmarkCommand();

} // namespace hw::cli
