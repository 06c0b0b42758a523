#pragma once

#include "core/catalog/game_types.h"
#include "core/formats/blueprint/xml_patch.h"

namespace hw::blueprint {

/// Writes new blocks of one game type.
class BlockXml {
public:
    /// `lead` is the line break and the indent before each block.
    BlockXml(const GameId& id, std::string_view lead);
    void append(std::string& text, const Cell& min, Orientation orientation, Color color) const;

private:
    std::string childLead_;
    std::string opening_;
    std::string closing_;
};

struct BlockChanges {
    std::optional<std::string> subtype;
    std::optional<Orientation> orientation;
    std::optional<Color> color;
};

/// Changes these of the block whose element is `xml`, and nothing else in it.
void patchBlock(XmlPatch& patch, std::string_view xml, const BlockChanges& changes);

} // namespace hw::blueprint
