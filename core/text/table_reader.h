#pragma once

#include "core/storage/failure.h"
#include "core/text/numbers.h"
#include "core/text/plain_text.h"

#include <QCoreApplication>
#include <QStringList>

#include <deque>

namespace hw {

struct TableColumn {
    /// The column's name, then any others that it goes by. They are compared by `foldedName`.
    std::vector<std::string> names;
    bool required = false;
};

/// Reads a table as spreadsheets and people save it: any encoding of `decodeText`; commas, semicolons, tabs
/// or bars; quotes; titles above the header; empty rows and comments; columns in any order, and extra ones.
/// Columns are asked for by their place in the constructor's list. All errors are FileErrors with the line.
class TableReader {
    Q_DECLARE_TR_FUNCTIONS(TableReader)

public:
    /// The header is the first row that names all required columns; there must be at least one of those.
    TableReader(QByteArray bytes, std::vector<TableColumn> columns);

    /// Moves to the next row that holds anything.
    bool next();
    qint64 line() const { return rowLine_; }
    double fractionRead() const;

    bool has(int column) const { return places_[column] >= 0; }
    /// The titles of the columns that were not asked for, so that a mistyped one can be pointed out.
    QStringList otherColumns() const;
    /// Trimmed, and valid until `next`. Empty where the table or this row lacks the column.
    std::string_view text(int column) const;
    int integer(int column, int low, int high) const {
        return parsed(column, [&](std::string_view value) { return parseInteger(value, low, high); });
    }
    /// `parse` of a value that must be there. The line and the column are added to its FileError.
    template <class Parser>
    std::invoke_result_t<Parser, std::string_view> parsed(int column, Parser&& parse) const {
        try {
            if (text(column).empty())
                throw FileError(tr("The value is missing."));
            return parse(text(column));
        } catch (const FileError& error) {
            fail(column, error.cause());
        }
    }

    [[noreturn]] void fail(const QString& cause) const { failOnLine(rowLine_, cause); }
    [[noreturn]] void fail(int column, const QString& cause) const;

private:
    void findHeader();
    bool takeAsHeader();
    bool splitRow();
    std::optional<std::string_view> takeQuoted();
    bool isSkipped() const;

    QByteArray bytes_;
    std::vector<TableColumn> columns_;
    std::string_view rest_;
    char delimiter_ = ',';
    qint64 nextLine_ = 1;
    qint64 rowLine_ = 0;
    std::vector<std::string> header_;
    /// For each column, its place in a row, or -1.
    std::vector<int> places_;
    std::vector<std::string_view> fields_;
    /// Holds the fields of this row that had doubled quotes.
    std::deque<std::string> unescaped_;
};

/// A value for a CSV file: quoted where it must be, and led by an apostrophe where a spreadsheet would take
/// it for a formula. TableReader undoes both.
std::string csvField(std::string_view text);

} // namespace hw
