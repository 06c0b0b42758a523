#include "core/formats/mesh/read/words.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>

namespace hw {
namespace {

bool isBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

} // namespace

std::string_view takeLine(std::string_view& text) {
    const auto end =
        std::find_if(text.begin(), text.end(), [](char letter) { return letter == '\n' || letter == '\r'; });
    const std::string_view line = text.substr(0, end - text.begin());
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

std::string_view takeWord(std::string_view& text) {
    text.remove_prefix(std::find_if_not(text.begin(), text.end(), isBlank) - text.begin());
    const std::string_view word =
        text.substr(0, std::find_if(text.begin(), text.end(), isBlank) - text.begin());
    text.remove_prefix(word.size());
    return word;
}

std::optional<double> numberIn(std::string_view word) {
    if (word.starts_with('+'))
        word.remove_prefix(1);
    // Most are the whole numbers of faces, which read several times faster as such.
    if (std::uint32_t whole = 0;
        word.size() < 10 && !word.empty() &&
        std::from_chars(word.data(), word.data() + word.size(), whole).ptr == word.data() + word.size())
        return whole;
    double value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc())
        return std::nullopt;
    const std::size_t length = end - word.data();
    if (length == word.size())
        return value;
    if (word[length] != ',')
        return std::nullopt;
    return numberIn(std::string(word).replace(length, 1, "."));
}

} // namespace hw
