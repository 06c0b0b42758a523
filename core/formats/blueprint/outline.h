#pragma once

#include "core/base/progress.h"
#include "core/catalog/game_types.h"
#include "core/formats/blueprint/xml_reader.h"

namespace hw::blueprint {

struct SourceBlock {
    std::string_view xml;
    /// A place in `Outline::ids`.
    std::uint32_t id = 0;
    Cell min{0};
    Color color = 0;
    Orientation orientation;
    /// Whether its XML says more than a new block's would, its owner aside.
    bool hasSettings = false;
};

struct SourceGrid {
    XmlElement element;
    std::optional<XmlElement> sizeElement;
    std::optional<XmlElement> nameElement;
    std::optional<XmlElement> blocksElement;
    GridSize size = GridSize::Large;
    std::string name;
    std::vector<SourceBlock> blocks;
};

/// A `ShipBlueprint`, a `Prefab`, or a bare root.
struct SourceShip {
    XmlElement element;
    /// `ShipBlueprints` or `Prefabs`; nothing for a bare root.
    std::optional<XmlElement> list;
    /// The ships that follow it in the list.
    int laterShips = 0;
    std::optional<XmlElement> idElement;
    std::string name;
    /// False in old prefabs, whose one grid has no `CubeGrids` around it.
    bool hasGridList = false;
    std::vector<SourceGrid> grids;
};

/// What a blueprint holds, and where in its text. It points into the document, which must outlive it.
struct Outline {
    XmlElement root;
    SourceShip ship;
    std::vector<GameId> ids;

    /// The first of those with the most blocks.
    const SourceGrid& mainGrid() const;
};

/// Throws FileError unless there is at least one grid.
Outline outlineOf(std::string_view document, Progress progress = {});

} // namespace hw::blueprint
