#include "core/text/table_reader.h"

namespace hw {
namespace {

constexpr int maxLinesAboveHeader = 200;
constexpr std::size_t maxFieldsInRow = 20'000;

/// Without the apostrophe or the ="..." by which spreadsheets mark a value as text.
std::string_view withoutTextMark(std::string_view field) {
    if (field.starts_with('\''))
        return field.substr(1);
    if (field.size() > 2 && field.starts_with("=\"") && field.ends_with('"'))
        return field.substr(2, field.size() - 3);
    return field;
}

} // namespace

TableReader::TableReader(QByteArray bytes, std::vector<TableColumn> columns)
    : bytes_(decodeText(std::move(bytes))), columns_(std::move(columns)),
      rest_(bytes_.constData(), bytes_.size()) {
    findHeader();
}

void TableReader::findHeader() {
    for (qint64 line = 1; line <= maxLinesAboveHeader && !rest_.empty(); ++line) {
        const std::size_t length = std::min(rest_.find('\n'), rest_.size() - 1) + 1;
        const std::string_view start = rest_;
        // A header with one column is found under every delimiter, so the one that gives most columns wins.
        char best = 0;
        std::size_t bestCount = 0;
        const auto isHeaderWith = [&](char delimiter) {
            rest_ = start;
            nextLine_ = line;
            delimiter_ = delimiter;
            return splitRow() && takeAsHeader();
        };
        for (const char delimiter : {',', ';', '\t', '|'}) {
            if (isHeaderWith(delimiter) && fields_.size() > bestCount) {
                best = delimiter;
                bestCount = fields_.size();
            }
        }
        if (best != 0 && isHeaderWith(best))
            return;
        rest_ = start.substr(length);
    }
    QStringList required;
    for (const TableColumn& column : columns_)
        if (column.required)
            required << QString::fromStdString(column.names.front());
    throw FileError(tr("The table has no header row that names the columns %1.").arg(required.join(", ")));
}

bool TableReader::takeAsHeader() {
    std::vector<std::string> titles;
    titles.reserve(fields_.size());
    // Scripts often write the header as a comment.
    for (const std::string_view field : fields_)
        titles.push_back(foldedName(field.substr(field.starts_with('#') ? 1 : 0)));

    places_.assign(columns_.size(), -1);
    std::optional<int> repeated;
    for (int column = 0; column < std::ssize(columns_); ++column) {
        for (const std::string& name : columns_[column].names) {
            const auto found = std::find(titles.begin(), titles.end(), foldedName(name));
            if (found == titles.end())
                continue;
            places_[column] = static_cast<int>(found - titles.begin());
            if (std::count(found, titles.end(), *found) > 1)
                repeated = column;
            break;
        }
        if (columns_[column].required && !has(column))
            return false;
    }
    if (repeated)
        fail(*repeated, tr("The header names this column twice."));
    header_.assign(fields_.begin(), fields_.end());
    return true;
}

/// From the opening quote to the closing one. Nothing where there is none.
std::optional<std::string_view> TableReader::takeQuoted() {
    std::size_t end = rest_.find('"', 1);
    bool hasDoubled = false;
    while (end != std::string_view::npos && rest_.substr(end).starts_with("\"\"")) {
        hasDoubled = true;
        end = rest_.find('"', end + 2);
    }
    if (end == std::string_view::npos)
        return std::nullopt;
    const std::string_view field = rest_.substr(1, end - 1);
    rest_.remove_prefix(end + 1);
    nextLine_ += std::count(field.begin(), field.end(), '\n');
    if (!hasDoubled)
        return field;
    return unescaped_.emplace_back(QByteArrayView(field).toByteArray().replace("\"\"", "\"").toStdString());
}

/// False for a quote that is not closed, or has text after it.
bool TableReader::splitRow() {
    fields_.clear();
    unescaped_.clear();
    rowLine_ = nextLine_++;
    for (char ending = delimiter_; ending == delimiter_;) {
        while (rest_.starts_with(' '))
            rest_.remove_prefix(1);
        std::optional<std::string_view> quoted;
        if (rest_.starts_with('"') && !(quoted = takeQuoted()))
            return false;
        std::size_t end = 0;
        while (end < rest_.size() && rest_[end] != delimiter_ && rest_[end] != '\n')
            ++end;
        const std::string_view plain = trimmed(rest_.substr(0, end));
        if (quoted && !plain.empty())
            return false;
        if (fields_.size() == maxFieldsInRow)
            fail(tr("The row has too many values."));
        fields_.push_back(withoutTextMark(quoted ? trimmed(*quoted) : plain));
        ending = end < rest_.size() ? rest_[end] : '\n';
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
    }
    return true;
}

bool TableReader::isSkipped() const {
    // The header comes again where files were joined.
    return std::all_of(fields_.begin(), fields_.end(), std::mem_fn(&std::string_view::empty)) ||
           std::equal(fields_.begin(), fields_.end(), header_.begin(), header_.end());
}

bool TableReader::next() {
    while (!rest_.empty()) {
        // A row may start with a colour, so a comment needs its space.
        if (rest_.starts_with("# ") || rest_.starts_with("#\n")) {
            rest_.remove_prefix(std::min(rest_.find('\n'), rest_.size() - 1) + 1);
            ++nextLine_;
            continue;
        }
        if (!splitRow())
            fail(tr("A quoted value is not closed where it should be."));
        if (isSkipped())
            continue;
        while (fields_.back().empty())
            fields_.pop_back();
        if (fields_.size() > header_.size())
            fail(
                tr("The row has %1 values, but the header names %2. Put quotes around a value that holds the "
                   "separator.")
                    .arg(fields_.size())
                    .arg(header_.size()));
        return true;
    }
    return false;
}

double TableReader::fractionRead() const {
    return 1 - static_cast<double>(rest_.size()) / static_cast<double>(bytes_.size());
}

QStringList TableReader::otherColumns() const {
    QStringList titles;
    for (int place = 0; place < std::ssize(header_); ++place)
        if (!header_[place].empty() && std::find(places_.begin(), places_.end(), place) == places_.end())
            titles << excerptOf(header_[place]);
    return titles;
}

std::string_view TableReader::text(int column) const {
    const int place = places_[column];
    return place >= 0 && place < std::ssize(fields_) ? fields_[place] : std::string_view();
}

void TableReader::fail(int column, const QString& cause) const {
    throw FileError(
        tr("Line %1, column %2: %3")
            .arg(QString::number(rowLine_), QString::fromStdString(columns_[column].names.front()), cause));
}

std::string csvField(std::string_view text) {
    QByteArray field = QByteArrayView(text).toByteArray();
    if (text.find_first_of("=+-@'\t\r") == 0)
        field.prepend('\'');
    // At the start of a row, # would open a comment.
    if (text.starts_with('#') || text.find_first_of(",;|\"\t\r\n") != std::string_view::npos)
        field = '"' + field.replace("\"", "\"\"") + '"';
    return field.toStdString();
}

} // namespace hw
