#include "core/text/numbers.h"

#include "core/storage/failure.h"
#include "core/text/plain_text.h"

#include <QCoreApplication>

#include <charconv>
#include <cmath>

namespace hw {
namespace {

struct NumberText {
    Q_DECLARE_TR_FUNCTIONS(NumberText)
};

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Whether `whole` is digits in threes, such as "12,345,678".
bool isGrouped(std::string_view whole, char separator) {
    const std::size_t first = whole.find(separator);
    if (first > 3 || !isDigits(whole.substr(0, first)) || whole[0] == '0')
        return false;
    for (whole.remove_prefix(first); !whole.empty(); whole.remove_prefix(4))
        if (whole.size() < 4 || whole[0] != separator || !isDigits(whole.substr(1, 3)))
            return false;
    return true;
}

/// An unsigned number in the form that `from_chars` reads.
std::string withPlainSeparators(std::string number, std::string_view original) {
    for (const char separator : {' ', '\'', ',', '.'}) {
        const std::size_t end = number.find_first_not_of(std::string("0123456789") + separator);
        const std::string_view whole = std::string_view(number).substr(0, end);
        if (!isGrouped(whole, separator))
            continue;
        const bool mayBeDecimal =
            (separator == ',' || separator == '.') && whole.find(separator) == whole.rfind(separator);
        if (mayBeDecimal && end == std::string::npos)
            throw FileError(NumberText::tr("\"%1\" could have thousands or decimals. Write it without a "
                                           "separator, or with another number of decimals.")
                                .arg(excerptOf(original)));
        if (mayBeDecimal && (number[end] == 'e' || number[end] == 'E'))
            break;
        const auto wholeEnd = number.begin() + static_cast<std::ptrdiff_t>(whole.size());
        number.erase(std::remove(number.begin(), wholeEnd, separator), wholeEnd);
        break;
    }
    std::replace(number.begin(), number.end(), ',', '.');
    return number;
}

template <class Number, class... Base>
bool readsWholly(std::string_view text, Number& value, Base... base) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
    return error == std::errc() && end == text.data() + text.size();
}

} // namespace

double parseNumber(std::string_view text) {
    text = trimmed(text);
    QByteArray number = QByteArrayView(text).toByteArray();
    number.replace("\u2212", "-").replace("\u00A0", " ").replace("\u202F", " ").replace("\u2019", "'");
    const bool negative = number.startsWith('-');
    if (negative || number.startsWith('+'))
        number.remove(0, 1);
    double value = 0;
    if (number.startsWith('-') || !readsWholly(withPlainSeparators(number.toStdString(), text), value) ||
        !std::isfinite(value))
        throw FileError(NumberText::tr("\"%1\" is not a number.").arg(excerptOf(text)));
    return negative ? -value : value;
}

int parseInteger(std::string_view text, int low, int high) {
    int plain = 0;
    const double value = readsWholly(text, plain) ? plain : parseNumber(text);
    if (value != std::floor(value))
        throw FileError(NumberText::tr("\"%1\" is not a whole number.").arg(excerptOf(text)));
    if (value < low || value > high)
        throw FileError(
            NumberText::tr("\"%3\" is not between %1 and %2.").arg(low).arg(high).arg(excerptOf(text)));
    return static_cast<int>(value);
}

Color parseColor(std::string_view text) {
    std::string_view digits = trimmed(text);
    const bool hasHash = digits.starts_with('#');
    digits.remove_prefix(hasHash ? 1 : digits.starts_with("0x") || digits.starts_with("0X") ? 2 : 0);
    Color color = 0;
    if (readsWholly(digits, color, 16)) {
        if (digits.size() == 6)
            return color;
        if (digits.size() == 3 && hasHash)
            return ((color & 0xF00) << 8 | (color & 0xF0) << 4 | (color & 0xF)) * 0x11;
    }
    throw FileError(NumberText::tr("\"%1\" is not a colour. Write it like #c8ccd0.").arg(excerptOf(text)));
}

std::string colorText(Color color) {
    return "#" + QByteArray::number(color & 0xFFFFFF, 16).rightJustified(6, '0').toStdString();
}

} // namespace hw
