#pragma once

#include "core/catalog/game_types.h"
#include "core/formats/blueprint/xml_patch.h"

#include <map>

namespace hw::blueprint {

/// Whole elements to write into a block, by their names. An empty one is removed.
using BlockFields = std::map<std::string_view, std::string>;

std::string subtypeElement(const GameId& id);
std::string orientationElement(Orientation orientation);
std::string colorElement(Color color);

/// Writes new blocks of one game type.
class BlockXml {
public:
    /// `lead` is the line break and the indent before each block.
    BlockXml(const GameId& id, std::string_view lead);
    /// `color` is a whole element.
    void append(std::string& text, const Cell& min, Orientation orientation, std::string_view color,
                const BlockFields& more) const;

private:
    std::string childLead_;
    std::string opening_;
    std::string closing_;
};

/// Changes these of the block whose element is `xml`, and nothing else in it.
void patchBlock(XmlPatch& patch, std::string_view xml, BlockFields fields);

/// The block's own ColorMaskHSV, if it has one.
struct SavedColor {
    std::string_view element;
    Color color = 0;
};
SavedColor savedColorOf(std::string_view xml);

} // namespace hw::blueprint
