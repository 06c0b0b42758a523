#include "app/cli/arguments.h"

#include <cmath>

namespace hw::cli {

Arguments::Arguments(const QStringList& words, const std::vector<Option>& options) {
    parser_.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const Option& option : options)
        parser_.addOption({option.name, option.help, option.value});
    if (!parser_.parse(words))
        throw UsageError(parser_.errorText());
    for (const Option& option : options) {
        if (!has(option.name) || option.value.isEmpty())
            continue;
        const QStringList choices = option.value.split('|');
        if (choices.size() > 1 && !choices.contains(word(option.name)))
            throw UsageError(tr("--%1 takes one of %2, not \"%3\".")
                                 .arg(option.name, choices.join(", "), text(option.name)));
        if (text(option.name).isEmpty())
            throw UsageError(tr("--%1 needs a value.").arg(option.name));
    }
}

std::optional<int> Arguments::integer(const QString& option, int low, int high) const {
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const int value = text(option).toInt(&isNumber);
    if (!isNumber || value < low || value > high)
        throw UsageError(tr("--%1 takes a whole number from %2 to %3, not \"%4\".")
                             .arg(option, QString::number(low), QString::number(high), text(option)));
    return value;
}

std::optional<double> Arguments::number(const QString& option, double low, double high) const {
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const double value = text(option).toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < low || value > high)
        throw UsageError(tr("--%1 takes a number from %2 to %3, with a point for decimals, not \"%4\".")
                             .arg(option, QString::number(low), QString::number(high), text(option)));
    return value;
}

} // namespace hw::cli
