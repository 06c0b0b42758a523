#include "core/catalog/armor_boxes.h"

#include "core/model/octree_algebra.h"

namespace hw::blueprint {
namespace {

using UsedShapes = std::set<std::pair<TypeId, Shape>>;

UsedShapes shapesUsedIn(const Ship& ship) {
    UsedShapes used;
    for (const BodyId owner : ship.bodies().owners())
        for (const PlacedBrick& placed : ship.blocksOf(owner).bricks())
            for (const Block block : placed.brick->palette())
                used.emplace(ship.catalog->plainOf(block.type()), block.shape());
    return used;
}

bool usesType(const UsedShapes& used, TypeId type) {
    const auto first = used.lower_bound({type, Shape::Cube});
    return first != used.end() && first->first == type;
}

/// One that a user has given several cells, or all shapes, is no longer the game's block.
std::optional<Armor> armorOfBox(const BlockType& type) {
    return type.allShapes || type.hasSeveralCells() ? std::nullopt : boxedArmor(type.id);
}

BlockType unboxed(BlockType box, Shape shape) {
    box.allShapes = true;
    box.shapeMassKg[shape] =
        box.shapeMassKg.contains(Shape::Cube) ? box.shapeMassKg[Shape::Cube] : box.massKg;
    return box;
}

bool canStandFor(const BlockType& plate, const BlockType& box) {
    const auto figures = [](const BlockType& type) {
        return std::tie(type.kind, type.thrustN, type.powerSupplyW, type.powerDemandW, type.cargoKg);
    };
    return plate.allShapes && figures(plate) == figures(box);
}

BlockType withBasicMassesOnly(BlockType type) {
    std::erase_if(type.shapeMassKg, [](const auto& entry) { return !isIn(ShapeSet::Basic, entry.first); });
    return type;
}

/// The type with all the game's masses, where its basic shapes have theirs.
std::optional<BlockType> gameVersionOf(const Catalog& catalog, bool heavy) {
    const TypeId id = catalog.find(Armor{heavy}.typeId());
    if (id == 0 || catalog[id].shapeMassKg.empty())
        return std::nullopt;
    for (const GridSize grid : {GridSize::Large, GridSize::Small})
        if (BlockType game = withGameMasses(catalog[id], heavy, grid);
            withBasicMassesOnly(game) == withBasicMassesOnly(catalog[id]))
            return game;
    return std::nullopt;
}

/// Gives the game's masses to the shapes that are yet to be placed. No block's mass changes.
Ship withSpareArmorMasses(Ship ship) {
    for (const bool heavy : {false, true}) {
        const std::optional<BlockType> game = gameVersionOf(*ship.catalog, heavy);
        const TypeId id = ship.catalog->find(Armor{heavy}.typeId());
        if (!game || *game == (*ship.catalog)[id])
            continue;
        const UsedShapes used = shapesUsedIn(ship);
        BlockType type = (*ship.catalog)[id];
        for (const auto& [shape, mass] : game->shapeMassKg)
            if (!used.contains({id, shape}))
                type.shapeMassKg.emplace(shape, mass);
        const auto catalog = std::make_shared<Catalog>(*ship.catalog);
        catalog->add(std::move(type));
        ship.catalog = catalog;
    }
    return ship;
}

/// Works out the catalogue without boxes, and what each block is in it.
class Unboxing {
public:
    explicit Unboxing(const Ship& ship) : becomes_(ship.catalog->idLimit()) {
        const UsedShapes usedBefore = shapesUsedIn(ship);
        std::vector<std::pair<TypeId, Armor>> boxes;
        for (const BlockType& type : ship.catalog->types()) {
            const TypeId id = ship.catalog->find(type.id);
            if (const std::optional<Armor> armor = armorOfBox(type); !armor)
                becomes_[id].type = catalog_.add(type);
            else if (usesType(usedBefore, id))
                boxes.emplace_back(id, *armor);
        }
        for (const auto& [type, shape] : usedBefore)
            if (becomes_[type].type != 0)
                used_.emplace(becomes_[type].type, shape);
        // A shape has one mass, so where both grids have the same box, the ship's own comes first.
        const GridSize grid = gridSizeFor(ship.blockSizeM);
        for (const bool isOwnGrid : {true, false})
            for (const auto& [id, armor] : boxes)
                if ((armor.grid == grid) == isOwnGrid)
                    becomes_[id] = {typeFor((*ship.catalog)[id], armor), armor.shape};
        for (const TypeId id : ship.catalog->configuredTypes())
            if (const Form plain = becomes_[ship.catalog->plainOf(id)]; plain.type != 0)
                becomes_[id] = {catalog_.configured(plain.type, ship.catalog->settingsOf(id)), plain.shape};
    }

    const Catalog& catalog() const { return catalog_; }

    Block operator()(Block block) const {
        const auto& [type, shape] = becomes_[block.type()];
        return shape ? catalog_.normalized(block.withType(type).withShape(*shape)) : block.withType(type);
    }

private:
    struct Form {
        TypeId type = 0;
        std::optional<Shape> shape;
    };

    TypeId typeFor(const BlockType& box, const Armor& armor) {
        const BlockType own = unboxed(box, armor.shape);
        const double massKg = own.shapeMassKg.at(armor.shape);
        const TypeId id = catalog_.find(armor.typeId());
        BlockType plate = armorTypeIn(catalog_, armor.heavy);
        // A file stores only the types in use, so a blueprint's ship may have lost this one.
        if (!usesType(used_, id) && plate == armorTypeIn({}, armor.heavy))
            plate = withGameMasses(plate, armor.heavy, armor.grid);
        const auto listed = plate.shapeMassKg.find(armor.shape);
        const bool weighsTheSame = listed != plate.shapeMassKg.end() && listed->second == massKg;
        if (!canStandFor(plate, box) || (used_.contains({id, armor.shape}) && !weighsTheSame))
            return catalog_.add(own);
        plate.shapeMassKg[armor.shape] = massKg;
        const TypeId added = catalog_.add(std::move(plate));
        used_.emplace(added, armor.shape);
        return added;
    }

    Catalog catalog_;
    /// By the former TypeId.
    std::vector<Form> becomes_;
    UsedShapes used_;
};

/// Whether the type's blocks of this shape are the armour of this grid, going by what they weigh.
bool weighsAs(const BlockType& plate, const Armor& armor) {
    const auto listed = plate.shapeMassKg.find(armor.shape);
    if (listed == plate.shapeMassKg.end())
        return false;
    for (const GridSize grid : {GridSize::Large, GridSize::Small})
        if (listed->second == Armor{armor.heavy, armor.shape, grid}.massKg())
            return grid == armor.grid;
    return plate.massKg == Armor{armor.heavy, Shape::Cube, armor.grid}.massKg();
}

} // namespace

std::optional<Armor> boxedArmor(std::string_view typeId) {
    const std::optional<GameId> id = GameId::ofTypeId(typeId);
    const std::optional<Armor> armor = id ? Armor::of(*id) : std::nullopt;
    return armor && !isIn(ShapeSet::Basic, armor->shape) ? armor : std::nullopt;
}

std::optional<Armor> unboxedArmor(const BlockType& type) {
    const std::optional<Armor> armor = type.allShapes ? boxedArmor(type.id) : std::nullopt;
    return armor && type.shapeMassKg.contains(armor->shape) ? armor : std::nullopt;
}

Ship withArmorShapes(Ship ship) {
    if (std::ranges::any_of(ship.catalog->types(),
                            [](const BlockType& type) { return armorOfBox(type).has_value(); })) {
        const Unboxing unboxing(ship);
        changeBlocks(ship, std::cref(unboxing));
        ship.catalog = std::make_shared<const Catalog>(unboxing.catalog());
    }
    ship.catalog = withGameTypesCompleted(ship.catalog);
    return withSpareArmorMasses(std::move(ship));
}

Ship withoutSpareArmorMasses(Ship ship) {
    std::vector<BlockType> shortened;
    for (const bool heavy : {false, true})
        if (const std::optional<BlockType> game = gameVersionOf(*ship.catalog, heavy);
            game && *game == armorTypeIn(*ship.catalog, heavy))
            shortened.push_back(withBasicMassesOnly(*game));
    if (shortened.empty() || !std::ranges::all_of(shapesUsedIn(ship), [](const auto& form) {
            return isIn(ShapeSet::Basic, form.second);
        }))
        return ship;
    const auto catalog = std::make_shared<Catalog>(*ship.catalog);
    for (BlockType& type : shortened)
        catalog->add(std::move(type));
    ship.catalog = catalog;
    return ship;
}

void applyBoxEntries(Catalog& catalog, const Catalog& before, const std::set<TypeId>& given) {
    for (const TypeId id : given) {
        const std::optional<Armor> armor = boxedArmor(catalog[id].id);
        if (!armor || catalog[id].hasSeveralCells() || unboxedArmor(catalog[id]))
            continue;
        const BlockType own = unboxed(catalog[id], armor->shape);
        const TypeId plateId = before.find(armor->typeId());
        if (before.find(own.id) != 0 && unboxedArmor(before[id])) {
            catalog.add(own);
        } else if (plateId != 0 && weighsAs(before[plateId], *armor)) {
            BlockType plate = catalog[plateId];
            plate.shapeMassKg[armor->shape] = own.shapeMassKg.at(armor->shape);
            catalog.add(std::move(plate));
        }
    }
}

} // namespace hw::blueprint
