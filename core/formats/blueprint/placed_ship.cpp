#include "core/formats/blueprint/placed_ship.h"

#include "core/catalog/armor_boxes.h"
#include "core/formats/blueprint/grid_bodies.h"
#include "core/model/listed_blocks.h"

namespace hw::blueprint {
namespace {

class BlockPlacer {
public:
    BlockPlacer(const Outline& outline, Catalog& catalog)
        : ids_(outline.ids), catalog_(catalog), forms_(outline.ids.size()) {}

    ListedBlocks place(const SourceGrid& grid, std::vector<Block>& anchors, Progress progress) {
        anchors.reserve(grid.blocks.size());
        ListedBlocks listed(catalog_, totals_);
        for (const SourceBlock& source : grid.blocks) {
            progress.report(anchors.size(), grid.blocks.size());
            const Block block = blockOf(source);
            anchors.push_back(listed.add(source.min, block) ? block : Block());
        }
        return listed;
    }

private:
    struct Form {
        Block plain;
        std::optional<Color> color = {};
    };

    Form formOf(const GameId& id) {
        const TypeId defined = catalog_.find(id.typeId());
        if (const std::optional<ColoredArmor> colored = ColoredArmor::of(id); colored && defined == 0)
            return {formOf(colored->id).plain, colored->color};
        const std::optional<Armor> armor = Armor::of(id);
        if (armor && (defined == 0 || !boxedArmor(id.typeId())))
            return {catalog_.block(armor->typeId()).withShape(armor->shape)};
        if (armor && unboxedArmor(catalog_[defined]))
            return {{defined, 0, armor->shape}};
        return {{addGameType(catalog_, id), 0}};
    }

    std::string_view settingsOf(const SourceBlock& source) {
        std::array<std::string_view, 3> cuts = source.placing;
        std::ranges::sort(cuts, std::less(), [](std::string_view cut) { return cut.data(); });
        settings_.clear();
        std::size_t from = 0;
        for (const std::string_view cut : cuts) {
            if (cut.empty())
                continue;
            const auto at = static_cast<std::size_t>(cut.data() - source.xml.data());
            const std::string_view kept = source.xml.substr(from, at - from);
            settings_ += kept.substr(0, kept.find_last_not_of(" \t\r\n") + 1);
            from = at + cut.size();
        }
        return settings_ += source.xml.substr(from);
    }

    Block blockOf(const SourceBlock& source) {
        Form& form = forms_[source.id];
        if (!form.plain)
            form = formOf(ids_[source.id]);
        Block block =
            form.plain.withColor(form.color.value_or(source.color)).withOrientation(source.orientation);
        if (source.hasSettings || source.hasOwner)
            block = block.withType(catalog_.configured(block.type(), settingsOf(source)));
        return catalog_.normalized(block);
    }

    const std::vector<GameId>& ids_;
    Catalog& catalog_;
    /// By the place of their ids.
    std::vector<Form> forms_;
    std::string settings_;
    Ship::Totals totals_;
};

} // namespace

std::optional<ColoredArmor> ColoredArmor::of(const GameId& id) {
    constexpr auto words = std::to_array<std::pair<std::string_view, Color>>({{"Red", 0x801A1A},
                                                                              {"Yellow", 0xB59336},
                                                                              {"Blue", 0x174973},
                                                                              {"Green", 0x233323},
                                                                              {"Black", 0x000000},
                                                                              {"White", 0xD9D9D9},
                                                                              {"Gray", 0x737373}});
    for (const auto& [word, color] : words)
        if (id.subtype.ends_with(word))
            if (const GameId plain{id.type, id.subtype.substr(0, id.subtype.size() - word.size())};
                Armor::of(plain))
                return ColoredArmor{plain, color};
    return std::nullopt;
}

PlacedShip placeShip(const Outline& outline, Catalog catalog, bool showsAllGrids, Progress progress) {
    const std::vector<SourceGrid>& grids = outline.ship.grids;
    PlacedShip placed;
    placed.links = linksOf(outline);
    GridBodies tree = bodiesOf(outline, placed.links, showsAllGrids);
    placed.ship.blockSizeM = metersOf(outline.mainGrid().size);
    placed.ship.setBodies(std::move(tree.bodies));
    placed.bodies = std::move(tree.ids);
    placed.anchors.resize(grids.size());
    std::erase_if(placed.links, [&](const SourceLink& link) {
        return !placed.bodies[link.base.grid] || !placed.bodies[link.head.grid];
    });

    useGameArmor(catalog, outline.mainGrid().size);
    BlockPlacer placer(outline, catalog);
    // No grid is built before all are known to fit.
    std::vector<std::pair<BodyId, ListedBlocks>> listed;
    for (std::size_t grid = 0; grid < grids.size(); ++grid)
        if (const std::optional<BodyId> body = placed.bodies[grid])
            listed.emplace_back(*body, placer.place(grids[grid], placed.anchors[grid],
                                                    progress.stage(0, 0.6).step(grid, grids.size())));
    for (std::size_t i = 0; i < listed.size(); ++i)
        placed.ship.setBlocks(listed[i].first,
                              listed[i].second.tree(progress.stage(0.6, 1).step(i, listed.size())));
    catalog.addSettingsOfTwins();
    placed.ship.catalog = std::make_shared<const Catalog>(std::move(catalog));
    return placed;
}

} // namespace hw::blueprint
