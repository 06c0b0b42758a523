#include "core/formats/blueprint/xml_values.h"

#include "core/formats/blueprint/xml_patch.h"
#include "core/text/plain_text.h"

#include <charconv>
#include <cmath>

namespace hw::blueprint {
namespace {

struct XmlValueText {
    Q_DECLARE_TR_FUNCTIONS(XmlValueText)
};

template <class Number>
std::optional<Number> parsedNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+'))
        text.remove_prefix(1);
    Number value = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), value);
    return parsed.ec == std::errc() && parsed.ptr == text.data() + text.size() ? std::optional(value)
                                                                               : std::nullopt;
}

template <class Number>
void appendNumber(std::string& text, Number value) {
    // Enough for any double without an exponent.
    std::array<char, 400> digits;
    char* const last = digits.data() + digits.size();
    if constexpr (std::is_integral_v<Number>)
        text.append(digits.data(), std::to_chars(digits.data(), last, value).ptr);
    else
        text.append(digits.data(),
                    std::to_chars(digits.data(), last, value + 0, std::chars_format::fixed).ptr);
}

} // namespace

glm::dvec3 readVector(XmlReader& xml, XmlElement& element, double* w) {
    const auto numberIn = [&](std::string_view text) {
        const std::optional<double> value = parsedNumber<double>(text);
        if (!value)
            xml.fail(XmlValueText::tr("“%1” is not a number.").arg(excerptOf(trimmed(text))));
        return *value;
    };
    constexpr std::array<std::string_view, 3> attributes{"x", "y", "z"};
    glm::dvec3 vector(0);
    for (int axis = 0; axis < 3; ++axis)
        if (const std::optional<std::string_view> value = element.attribute(attributes[axis]))
            vector[axis] = numberIn(*value);
    xml.forEachChild(element, [&](XmlElement& child) {
        if (child.name == "X" || child.name == "Y" || child.name == "Z")
            vector[child.name[0] - 'X'] = numberIn(xml.text(child));
        else if (w && child.name == "W")
            *w = numberIn(xml.text(child));
    });
    return vector;
}

glm::ivec3 readLooseCell(XmlReader& xml, XmlElement& element) {
    const glm::dvec3 vector = readVector(xml, element);
    const auto whole = [](double value) { return static_cast<int>(std::fmin(std::fmax(value, -1e6), 1e6)); };
    return {whole(vector.x), whole(vector.y), whole(vector.z)};
}

std::int64_t entityIdIn(std::string_view text) {
    return parsedNumber<std::int64_t>(text).value_or(0);
}

XmlFields::XmlFields(std::string_view element) {
    XmlReader reader(element);
    XmlElement root = reader.root();
    reader.forEachChild(root, [&](XmlElement& child) { texts_[child.name] = reader.text(child); });
}

std::int64_t XmlFields::entityId(std::string_view name) const {
    return has(name) ? entityIdIn(texts_.at(name)) : 0;
}

std::optional<double> XmlFields::number(std::string_view name) const {
    const std::optional<double> value = has(name) ? parsedNumber<double>(texts_.at(name)) : std::nullopt;
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::string textElement(std::string_view name, std::string_view text) {
    return std::string("<")
        .append(name)
        .append(">")
        .append(escaped(text))
        .append("</")
        .append(name)
        .append(">");
}

std::string numberElement(std::string_view name, double value) {
    std::string digits;
    appendNumber(digits, static_cast<float>(value));
    return textElement(name, digits);
}

template <class Number>
void appendVector(std::string& text, std::string_view name, const glm::vec<3, Number>& vector) {
    constexpr std::array<std::string_view, 3> leads{" x=\"", "\" y=\"", "\" z=\""};
    text.append("<").append(name);
    for (int axis = 0; axis < 3; ++axis)
        appendNumber(text += leads[axis], vector[axis]);
    text += "\" />";
}
template void appendVector(std::string&, std::string_view, const glm::ivec3&);
template void appendVector(std::string&, std::string_view, const glm::vec3&);
template void appendVector(std::string&, std::string_view, const glm::dvec3&);

std::string spelledCellElement(std::string_view name, const glm::ivec3& cell) {
    std::string text = std::string("<").append(name).append(">");
    for (int axis = 0; axis < 3; ++axis)
        text += textElement(std::string(1, static_cast<char>('X' + axis)), std::to_string(cell[axis]));
    return text.append("</").append(name).append(">");
}

} // namespace hw::blueprint
