#include "core/formats/blueprint/export/groups.h"

namespace hw::blueprint {
namespace {

using GroupLists = std::vector<std::pair<std::string, std::vector<Cell>>>;

GroupLists savedGroupsOf(const SourceGrid& grid) {
    GroupLists groups;
    const auto element = std::ranges::find(grid.others, "BlockGroups", &XmlElement::name);
    if (element == grid.others.end())
        return groups;
    XmlReader reader(element->whole());
    XmlElement root = reader.root();
    reader.forEachChild(root, [&](XmlElement& group) {
        std::string name;
        std::vector<Cell> cells;
        reader.forEachChild(group, [&](XmlElement& part) {
            if (part.name == "Name")
                name = reader.text(part);
            else if (part.name == "Blocks")
                reader.forEachChild(part,
                                    [&](XmlElement& cell) { cells.push_back(readLooseCell(reader, cell)); });
        });
        if (!cells.empty())
            groups.emplace_back(std::move(name), std::move(cells));
    });
    return groups;
}

Cell centerCellOf(const Catalog& catalog, const Spot& spot) {
    const GameBlock* const game = catalog.gameBlock(spot.block.type());
    if (!game || game->size != catalog[spot.block.type()].size)
        return spot.anchor;
    const AxisMap& rotation = spot.block.orientation().rotation();
    return spot.anchor + rotation(game->center) - lowest(rotation(game->size - 1), Cell(0));
}

/// Gathers the members of each grid's groups.
class Enrolment {
public:
    explicit Enrolment(std::size_t grids) : lists(grids), places_(grids) {}

    void add(std::size_t grid, const std::string& name, const Cell& cell) {
        const auto [entry, isNew] = places_[grid].try_emplace(name, lists[grid].size());
        if (isNew)
            lists[grid].emplace_back(name, std::vector<Cell>());
        lists[grid][entry->second].second.push_back(cell);
    }

    std::vector<GroupLists> lists;

private:
    std::vector<std::map<std::string, std::size_t>> places_;
};

using CopiesByBlock = std::multimap<BlockRef, Spot>;

/// `own` is the place of the grid that keeps the source's XML, if there is one.
void enrolMembers(const Matching& matching, std::size_t source, std::optional<std::size_t> own,
                  const GroupLists& groups, const CopiesByBlock& copies, Enrolment& enrolment) {
    const Catalog& catalog = matching.catalog();
    const Octree& before = matching.original.ship.blocksOf(matching.original.bodies[source].value());
    std::unordered_map<Cell, BlockRef, CellHash> byAnchor;
    for (std::size_t block = 0; block < matching.original.anchors[source].size(); ++block)
        if (matching.originalOf({source, block}))
            byAnchor[matching.outline[{source, block}].min] = {source, block};
    for (const auto& [name, cells] : groups) {
        for (const Cell& cell : cells) {
            const Block block = before.get(cell);
            if (!block) {
                // It may name a mod's block, which is larger than the one cell that is shown.
                if (own && matching.isUnchanged(matching.grids[*own], cell))
                    enrolment.add(*own, name, matching.grids[*own].motion(cell));
                continue;
            }
            const BlockRef ref = byAnchor.at(cell - block.offset());
            if (const std::optional<Spot>& spot = matching.spotOf(ref)) {
                const bool stayed = matching.staysInGrid(ref) && catalog.cellsOf(spot->anchor, spot->block) ==
                                                                     catalog.cellsOf(cell, block);
                enrolment.add(spot->grid, name, stayed ? cell : centerCellOf(catalog, *spot));
            }
            for (auto [copy, end] = copies.equal_range(ref); copy != end; ++copy)
                enrolment.add(copy->second.grid, name, centerCellOf(catalog, copy->second));
        }
    }
}

} // namespace

Groups::Groups(const Matching& matching, const Entities& entities) {
    CopiesByBlock copies;
    for (const Entity& entity : entities.all())
        if (entity.isCopy() && entity.source)
            copies.emplace(*entity.source, entity.spot);
    Enrolment enrolment(matching.grids.size());
    Enrolment asSaved(matching.grids.size());
    for (std::size_t source = 0; source < matching.outline.ship.grids.size(); ++source) {
        const GroupLists groups = matching.original.bodies[source]
                                      ? savedGroupsOf(matching.outline.ship.grids[source])
                                      : GroupLists();
        if (groups.empty())
            continue;
        const std::optional<std::size_t> own = matching.keeperOf(source);
        enrolMembers(matching, source, own, groups, copies, enrolment);
        for (const auto& [name, cells] : own ? groups : GroupLists())
            for (const Cell& cell : cells)
                asSaved.add(own.value_or(0), name, cell);
    }
    saved_ = std::move(asSaved.lists);
    now_ = std::move(enrolment.lists);
}

std::optional<std::string> Groups::elementOf(std::size_t grid, std::string_view lead) const {
    if (saved_[grid] == now_[grid])
        return std::nullopt;
    if (now_[grid].empty())
        return "";
    const auto line = [&](std::size_t depth) { return std::string(lead).append(2 * depth, ' '); };
    std::string text = "<BlockGroups>";
    for (const auto& [name, cells] : now_[grid]) {
        text += line(1) + "<MyObjectBuilder_BlockGroup>" + line(2) + textElement("Name", name) + line(2) +
                "<Blocks>";
        for (const Cell& cell : cells)
            text += line(3) + spelledCellElement("Vector3I", cell);
        text += line(2) + "</Blocks>" + line(1) + "</MyObjectBuilder_BlockGroup>";
    }
    return text + line(0) + "</BlockGroups>";
}

} // namespace hw::blueprint
