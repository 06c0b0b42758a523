#include "core/formats/blueprint/block_xml.h"

#include "core/catalog/game_values.h"

#include <charconv>

namespace hw::blueprint {
namespace {

void appendVector(std::string& text, std::string_view name, const glm::dvec3& vector) {
    constexpr std::array<std::string_view, 3> leads{" x=\"", "\" y=\"", "\" z=\""};
    text.append("<").append(name);
    for (int axis = 0; axis < 3; ++axis) {
        std::array<char, 64> digits{};
        const auto written = std::to_chars(digits.begin(), digits.end(), static_cast<float>(vector[axis]),
                                           std::chars_format::fixed);
        text.append(leads[axis]).append(digits.data(), written.ptr);
    }
    text += "\" />";
}

void appendOrientation(std::string& text, Orientation orientation) {
    text.append("<BlockOrientation Forward=\"").append(gameNameOf(orientation.forward()));
    text.append("\" Up=\"").append(gameNameOf(orientation.up())).append("\" />");
}

std::string subtypeElement(std::string_view subtype) {
    return "<SubtypeName>" + escaped(subtype) + "</SubtypeName>";
}

} // namespace

BlockXml::BlockXml(const GameId& id, std::string_view lead)
    : childLead_(std::string(lead) + "  "),
      opening_(std::string(lead) + "<MyObjectBuilder_CubeBlock xsi:type=\"" + std::string(builderPrefix) +
               escaped(id.type) + "\">" + childLead_ + subtypeElement(id.subtype)),
      closing_(std::string(lead) + "</MyObjectBuilder_CubeBlock>") {}

void BlockXml::append(std::string& text, const Cell& min, Orientation orientation, Color color) const {
    text += opening_;
    appendVector(text += childLead_, "Min", min);
    if (orientation != Orientation())
        appendOrientation(text += childLead_, orientation);
    appendVector(text += childLead_, "ColorMaskHSV", maskOfColor(color));
    text += closing_;
}

void patchBlock(XmlPatch& patch, std::string_view xml, const BlockChanges& changes) {
    if (!changes.subtype && !changes.orientation && !changes.color)
        return;
    struct Wanted {
        std::string_view name;
        std::string xml;
        bool isWritten = false;
    };
    std::vector<Wanted> wanted;
    if (changes.subtype)
        wanted.push_back({"SubtypeName", subtypeElement(*changes.subtype)});
    if (changes.orientation)
        appendOrientation(wanted.emplace_back(Wanted{"BlockOrientation", {}}).xml, *changes.orientation);
    if (changes.color)
        appendVector(wanted.emplace_back(Wanted{"ColorMaskHSV", {}}).xml, "ColorMaskHSV",
                     maskOfColor(*changes.color));

    XmlReader reader(xml);
    XmlElement block = reader.root();
    // What is missing goes where the game would write it: after the last of these.
    constexpr std::array<std::string_view, 5> leading{"SubtypeName", "EntityId", "Name", "Min",
                                                      "BlockOrientation"};
    std::string_view previous = block.startTag;
    reader.forEachChild(block, [&](XmlElement& child) {
        const std::string_view whole = reader.close(child).whole();
        if (std::find(leading.begin(), leading.end(), child.name) != leading.end())
            previous = whole;
        if (child.name == "Orientation" && changes.orientation)
            patch.remove(whole);
        for (Wanted& entry : wanted) {
            if (entry.name == child.name) {
                patch.replace(whole, entry.xml);
                entry.isWritten = true;
            }
        }
    });
    std::string missing;
    for (const Wanted& entry : wanted)
        if (!entry.isWritten)
            missing.append(patch.blanksBefore(previous)).append(entry.xml);
    if (block.isSelfClosing())
        patch.replace(xml.substr(xml.size() - 2), ">" + missing + "</" + std::string(block.name) + ">");
    else
        patch.insertAfter(previous, missing);
}

} // namespace hw::blueprint
