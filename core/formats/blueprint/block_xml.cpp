#include "core/formats/blueprint/block_xml.h"

#include "core/catalog/game_values.h"
#include "core/formats/blueprint/xml_values.h"

namespace hw::blueprint {

std::string subtypeElement(const GameId& id) {
    return textElement("SubtypeName", id.subtype);
}

std::string orientationElement(Orientation orientation) {
    return std::string("<BlockOrientation Forward=\"")
        .append(gameNameOf(orientation.forward()))
        .append("\" Up=\"")
        .append(gameNameOf(orientation.up()))
        .append("\" />");
}

std::string colorElement(Color color) {
    return vectorElement("ColorMaskHSV", glm::vec3(maskOfColor(color)));
}

BlockXml::BlockXml(const GameId& id, std::string_view lead)
    : childLead_(std::string(lead) + "  "),
      opening_(std::string(lead) + "<MyObjectBuilder_CubeBlock xsi:type=\"" + std::string(builderPrefix) +
               escaped(id.type) + "\">" + childLead_ + subtypeElement(id)),
      closing_(std::string(lead) + "</MyObjectBuilder_CubeBlock>") {}

void BlockXml::append(std::string& text, const Cell& min, Orientation orientation, std::string_view color,
                      const BlockFields& more) const {
    text += opening_;
    if (const auto id = more.find("EntityId"); id != more.end())
        text.append(childLead_).append(id->second);
    appendVector(text += childLead_, "Min", min);
    if (orientation != Orientation())
        text.append(childLead_).append(orientationElement(orientation));
    text.append(childLead_).append(color);
    for (const auto& [name, element] : more)
        if (name != "EntityId" && !element.empty())
            text.append(childLead_).append(element);
    text += closing_;
}

void patchBlock(XmlPatch& patch, std::string_view xml, BlockFields fields) {
    if (fields.empty())
        return;
    if (fields.contains("BlockOrientation"))
        fields["Orientation"] = "";
    // What is missing goes where the game would write it: these come first, in this order.
    constexpr std::array<std::string_view, 6> leading{"SubtypeName", "EntityId",         "Name",
                                                      "Min",         "BlockOrientation", "ColorMaskHSV"};
    const auto rankOf = [&](std::string_view name) {
        return std::ranges::find(leading, name) - leading.begin();
    };
    XmlReader reader(xml);
    XmlElement block = reader.root();
    std::array<std::string_view, leading.size() + 1> after;
    after.fill(block.startTag);
    std::string_view lead;
    BlockFields missing = fields;
    reader.forEachChild(block, [&](XmlElement& child) {
        const std::string_view whole = reader.close(child).whole();
        lead = lead.empty() ? patch.blanksBefore(whole) : lead;
        if (rankOf(child.name) < std::ssize(leading))
            std::fill(after.begin() + rankOf(child.name), after.end(), whole);
        if (const auto field = fields.find(child.name); field != fields.end()) {
            field->second.empty() ? patch.remove(whole) : patch.replace(whole, field->second);
            missing.erase(child.name);
        }
    });
    std::vector<std::pair<std::string_view, std::string>> added(missing.begin(), missing.end());
    std::erase_if(added, [](const auto& field) { return field.second.empty(); });
    std::ranges::stable_sort(added, {}, [&](const auto& field) { return rankOf(field.first); });
    if (!block.isSelfClosing()) {
        for (const auto& [name, element] : added)
            patch.insertAfter(after[rankOf(name)], std::string(lead) + element);
        return;
    }
    std::string contents = ">";
    for (const auto& field : added)
        contents += field.second;
    patch.replace(xml.substr(xml.size() - 2), contents + "</" + std::string(block.name) + ">");
}

SavedColor savedColorOf(std::string_view xml) {
    XmlReader reader(xml);
    XmlElement block = reader.root();
    SavedColor saved{{}, colorOfMask(defaultColorMask)};
    reader.forEachChild(block, [&](XmlElement& child) {
        if (child.name == "ColorMaskHSV") {
            saved.color = colorOfMask(readVector(reader, child));
            saved.element = child.whole();
        }
    });
    reader.finish(block);
    return saved;
}

} // namespace hw::blueprint
