#pragma once

#include "core/base/progress.h"
#include "core/catalog/game_types.h"
#include "core/formats/blueprint/xml_reader.h"
#include "core/model/placement.h"

namespace hw::blueprint {

struct SourceBlock {
    std::string_view xml;
    /// A place in `Outline::ids`.
    std::uint32_t id = 0;
    Cell min{0};
    /// Zero where it has none, as armour does.
    std::int64_t entityId = 0;
    /// The elements that say what and where it is. Its settings are all the rest.
    std::array<std::string_view, 3> placing{};
    Color color = 0;
    Orientation orientation;
    /// Whether its XML says more than a new block's would, its owner aside.
    bool hasSettings = false;
    bool hasOwner = false;
};

struct SourceGrid {
    XmlElement element;
    std::optional<XmlElement> sizeElement;
    std::optional<XmlElement> nameElement;
    std::optional<XmlElement> blocksElement;
    std::optional<XmlElement> poseElement;
    /// All its other elements.
    std::vector<XmlElement> others;
    std::int64_t entityId = 0;
    /// In the game's world, in metres: the middle of its cell (0, 0, 0), and its axes.
    Placement pose;
    GridSize size = GridSize::Large;
    std::string name;
    std::vector<SourceBlock> blocks;
};

/// Places in the lists of grids, and of that grid's blocks.
struct BlockRef {
    std::size_t grid = 0;
    std::size_t block = 0;

    friend auto operator<=>(const BlockRef&, const BlockRef&) = default; // NOLINT(modernize-use-nullptr)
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
    std::size_t mainPlace() const;
    const SourceGrid& mainGrid() const { return ship.grids[mainPlace()]; }
    const SourceBlock& operator[](BlockRef ref) const { return ship.grids[ref.grid].blocks[ref.block]; }
};

/// Throws FileError unless there is at least one grid.
Outline outlineOf(std::string_view document, Progress progress = {});

} // namespace hw::blueprint
