#pragma once

#include "app/cli/arguments.h"
#include "core/formats/format.h"

namespace hw::cli {

/// The options of all formats for reading, and those for writing that have other names.
std::vector<Option> formatReadOptions();
std::vector<Option> formatWriteOptions();

struct FormatArguments {
    FormatOptions read;
    FormatOptions write;
    /// The names of those that were given, and that neither format takes.
    QStringList idle;
};

/// An option that both formats take goes to the input. Throws UsageError, also for an idle option's value.
FormatArguments formatArgumentsIn(const Arguments& arguments, const std::optional<Format>& input,
                                  const Format& output);

} // namespace hw::cli
