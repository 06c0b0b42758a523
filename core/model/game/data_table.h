#pragma once

#include <functional>
#include <string>
#include <vector>

namespace hw {

/// One row of a built-in table with tabs between its columns.
class DataRow {
public:
    DataRow(const std::vector<std::string_view>& header, std::string_view line);

    std::string_view text(std::string_view column) const;
    double number(std::string_view column, double ifEmpty = 0) const;
    /// Of a field such as "Iron:10 Gold:2".
    std::vector<std::pair<std::string, double>> amounts(std::string_view column) const;

private:
    const std::vector<std::string_view>& header_;
    std::vector<std::string_view> fields_;
};

/// `name` is a file in `resources/data`.
void forEachDataRow(const std::string& name, const std::function<void(const DataRow&)>& visit);

std::vector<std::string_view> splitAt(char separator, std::string_view text);
double builtInNumber(std::string_view text);

} // namespace hw
