#include "app/cli/format_arguments.h"

#include "core/formats/format_table.h"

#include <span>

namespace hw::cli {
namespace {

using OptionList = std::vector<FormatOption>;

const FormatOption* optionNamed(const OptionList& options, const QString& name) {
    const auto found = std::ranges::find(options, name, &FormatOption::name);
    return found == options.end() ? nullptr : &*found;
}

/// Appends one option of each name that `options` lacks.
OptionList withOptionsOfAllFormats(OptionList options, OptionList Format::*list) {
    std::vector<Format> formats = allFormats();
    // Most conversions involve a mesh, so the help starts with those.
    std::stable_partition(formats.begin(), formats.end(), std::mem_fn(&Format::isMesh));
    for (const Format& format : formats)
        for (const FormatOption& option : format.*list)
            if (!optionNamed(options, option.name))
                options.push_back(option);
    return options;
}

OptionList allReadOptions() {
    return withOptionsOfAllFormats({}, &Format::readOptions);
}

OptionList allFormatOptions() {
    return withOptionsOfAllFormats(allReadOptions(), &Format::writeOptions);
}

std::vector<Option> asCommandOptions(std::span<const FormatOption> options) {
    std::vector<Option> listed;
    for (const FormatOption& option : options)
        listed.push_back({option.name, option.value, option.help});
    return listed;
}

QVariant valueOf(const FormatOption& option, const Arguments& arguments) {
    switch (option.kind) {
    case FormatOption::Kind::Integer:
        return *arguments.integer(option.name, static_cast<int>(option.low), static_cast<int>(option.high));
    case FormatOption::Kind::Number:
        return *arguments.number(option.name, option.low, option.high);
    case FormatOption::Kind::Choice:
        return arguments.word(option.name);
    case FormatOption::Kind::Text:
        return arguments.text(option.name);
    case FormatOption::Kind::Texts:
        return arguments.texts(option.name);
    case FormatOption::Kind::Switch:
        break;
    }
    return true;
}

} // namespace

std::vector<Option> formatReadOptions() {
    return asCommandOptions(allReadOptions());
}

std::vector<Option> formatWriteOptions() {
    const OptionList all = allFormatOptions();
    return asCommandOptions(std::span(all).subspan(allReadOptions().size()));
}

FormatArguments formatArgumentsIn(const Arguments& arguments, const std::optional<Format>& input,
                                  const Format& output) {
    FormatArguments given;
    for (const FormatOption& option : allFormatOptions()) {
        if (!arguments.has(option.name))
            continue;
        if (const FormatOption* const read = input ? optionNamed(input->readOptions, option.name) : nullptr) {
            read->store(given.read, valueOf(*read, arguments));
        } else if (const FormatOption* const write = optionNamed(output.writeOptions, option.name)) {
            write->store(given.write, valueOf(*write, arguments));
        } else {
            valueOf(option, arguments);
            given.idle << option.name;
        }
    }
    return given;
}

} // namespace hw::cli
