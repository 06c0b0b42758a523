#pragma once

#include "core/formats/blueprint/export/entities.h"

namespace hw::blueprint {

/// The game's named groups of blocks, which list their members by cell. A member stays one wherever it goes,
/// and so do its copies.
class Groups {
public:
    Groups(const Matching& matching, const Entities& entities);

    /// The whole `BlockGroups` element of a grid of the export, which is empty where it has no group. Nothing
    /// where the source's is still right.
    std::optional<std::string> elementOf(std::size_t grid, std::string_view lead) const;

private:
    /// Names with their cells, in the order of first mention.
    using Lists = std::vector<std::pair<std::string, std::vector<Cell>>>;

    /// By grid of the export.
    std::vector<Lists> saved_;
    std::vector<Lists> now_;
};

} // namespace hw::blueprint
