#pragma once

#include "core/formats/blueprint/export/entities.h"

namespace hw::blueprint {

/// Writes the blocks of an export: those of the source as changes to their text, and the others anew.
class BlockWriter {
public:
    BlockWriter(const Matching& matching, const Entities& entities);

    /// Brings the text of the grid's source up to date, and removes the blocks that have left it.
    void patchSourceBlocks(XmlPatch& patch, const ExportGrid& grid);
    /// `lead` is the line break and the indent before each block.
    void writeAddedBlocks(std::size_t grid, const std::string& lead, const TextSink& sink, Progress progress);

private:
    void patchHiddenBlock(XmlPatch& patch, const ExportGrid& grid, const SourceBlock& source) const;
    BlockFields changesOf(BlockRef ref, const Spot& spot);
    std::string fromSettings(const Spot& spot, std::string_view settings);
    /// The source's own element for that colour where it has one, since colours are rounded and clamped.
    const std::string& elementOfColor(Color color);

    const Matching& matching_;
    const Entities& entities_;
    std::unordered_map<Color, std::string_view> firstOfColor_;
    std::unordered_map<Color, std::string> colorElements_;
};

} // namespace hw::blueprint
