#pragma once

#include "core/formats/blueprint/xml_reader.h"

#include <glm/vec3.hpp>

#include <map>

// Numbers and vectors as the game writes them.

namespace hw::blueprint {

/// The game takes both `<Min x="1"/>` and `<Min><X>1</X></Min>`. Throws FileError for what is no number.
glm::dvec3 readVector(XmlReader& xml, XmlElement& element, double* w = nullptr);
/// For a cell that need not lie in the world. One that is far outside is brought nearer.
glm::ivec3 readLooseCell(XmlReader& xml, XmlElement& element);
/// Zero for what is no whole number.
std::int64_t entityIdIn(std::string_view text);

/// The texts of the elements directly within one, by their names.
class XmlFields {
public:
    explicit XmlFields(std::string_view element);

    bool has(std::string_view name) const { return texts_.contains(name); }
    std::int64_t entityId(std::string_view name) const;
    /// Nothing where it is absent, nil or not finite.
    std::optional<double> number(std::string_view name) const;

private:
    std::map<std::string_view, std::string> texts_;
};

std::string textElement(std::string_view name, std::string_view text);
/// With the digits of a float.
std::string numberElement(std::string_view name, double value);
/// `<name x="1" y="2" z="3" />`.
template <class Number>
void appendVector(std::string& text, std::string_view name, const glm::vec<3, Number>& vector);
template <class Number>
std::string vectorElement(std::string_view name, const glm::vec<3, Number>& vector) {
    std::string text;
    appendVector(text, name, vector);
    return text;
}
/// `<name><X>1</X><Y>2</Y><Z>3</Z></name>`.
std::string spelledCellElement(std::string_view name, const glm::ivec3& cell);

} // namespace hw::blueprint
