#include "core/model/game/data_table.h"

#include <QResource>

#include <algorithm>
#include <charconv>

namespace hw {

std::vector<std::string_view> splitAt(char separator, std::string_view text) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; !text.empty() && start <= text.size(); start += parts.back().size() + 1)
        parts.push_back(text.substr(start, text.find(separator, start) - start));
    return parts;
}

double builtInNumber(std::string_view text) {
    double value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

DataRow::DataRow(const std::vector<std::string_view>& header, std::string_view line)
    : header_(header), fields_(splitAt('\t', line)) {}

std::string_view DataRow::text(std::string_view column) const {
    return fields_.at(std::ranges::find(header_, column) - header_.begin());
}

double DataRow::number(std::string_view column, double ifEmpty) const {
    const std::string_view field = text(column);
    return field.empty() ? ifEmpty : builtInNumber(field);
}

std::vector<std::pair<std::string, double>> DataRow::amounts(std::string_view column) const {
    std::vector<std::pair<std::string, double>> all;
    for (const std::string_view entry : splitAt(' ', text(column)))
        all.emplace_back(entry.substr(0, entry.find(':')), builtInNumber(entry.substr(entry.find(':') + 1)));
    return all;
}

void forEachDataRow(const std::string& name, const std::function<void(const DataRow&)>& visit) {
    const std::string text =
        QResource(":/data/" + QString::fromStdString(name)).uncompressedData().toStdString();
    const std::vector<std::string_view> lines = splitAt('\n', text);
    const std::vector<std::string_view> header = splitAt('\t', lines.at(0));
    for (std::size_t i = 1; i < lines.size(); ++i)
        if (!lines[i].empty())
            visit({header, lines[i]});
}

} // namespace hw
