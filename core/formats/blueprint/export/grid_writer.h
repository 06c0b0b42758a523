#pragma once

#include "core/formats/blueprint/export/block_writer.h"
#include "core/formats/blueprint/export/groups.h"

namespace hw::blueprint {

/// Writes the grids of an export, as changes to the source document.
class GridWriter {
public:
    /// `shipName` is the name that the blueprint gets.
    GridWriter(const Matching& matching, Entities& entities, std::string shipName, Progress progress);

    /// The writer must outlive the writing of the patch.
    void patchGrids(XmlPatch& patch);

private:
    /// In the game's world, as `SourceGrid::pose` is.
    Placement poseOf(const ExportGrid& grid) const;
    void patchHeader(XmlPatch& patch, const ExportGrid& grid, std::string_view lead) const;
    void patchKeptGrid(XmlPatch& patch, std::size_t place);
    void patchHiddenGrid(XmlPatch& patch, const SourceGrid& source) const;
    void writeNewGrid(std::size_t place, std::int64_t entityId, const std::string& lead,
                      const TextSink& sink);

    const Matching& matching_;
    Entities& entities_;
    std::string shipName_;
    Progress progress_;
    BlockWriter blocks_;
    Groups groups_;
    /// From ship's cells to the game's world.
    Placement toWorld_;
};

} // namespace hw::blueprint
