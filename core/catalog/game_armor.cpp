#include "core/catalog/game_armor.h"

#include "core/catalog/catalog_file.h"
#include "core/storage/input_file.h"

namespace hw::blueprint {
namespace {

struct ArmorTable {
    /// By shape, in the order of the file's columns.
    std::map<Shape, std::array<GameId, 4>> ids;
    std::map<GameId, Armor> byId;
};

int armorColumnOf(const Armor& armor) {
    return (armor.grid == GridSize::Small ? 2 : 0) + (armor.heavy ? 1 : 0);
}

ArmorTable readArmorTable() {
    ArmorTable table;
    const QByteArray text = readFile(":/data/space-engineers-armor.tsv", mebibyte).trimmed();
    for (const QByteArray& line : text.split('\n').mid(1)) {
        const QByteArrayList row = line.trimmed().split('\t');
        const Shape shape = shapeNamed(row[0].toStdString()).value();
        for (const GridSize grid : {GridSize::Large, GridSize::Small}) {
            for (const bool heavy : {false, true}) {
                const Armor armor{heavy, shape, grid};
                const GameId id{"CubeBlock", row[1 + armorColumnOf(armor)].toStdString()};
                table.ids[shape][armorColumnOf(armor)] = id;
                table.byId[id] = armor;
            }
        }
    }
    return table;
}

const ArmorTable& armorTable() {
    static const ArmorTable table = readArmorTable();
    return table;
}

} // namespace

const GameId& Armor::gameId() const {
    return armorTable().ids.at(shape)[armorColumnOf(*this)];
}

std::optional<Armor> Armor::of(const GameId& id) {
    const auto found = armorTable().byId.find(id);
    return found == armorTable().byId.end() ? std::nullopt : std::optional(found->second);
}

BlockType armorTypeIn(const Catalog& catalog, bool heavy) {
    const char* const id = Armor{heavy}.typeId();
    const CatalogPtr builtIn = builtInCatalog();
    const Catalog& from = catalog.find(id) != 0 ? catalog : *builtIn;
    return from[from.find(id)];
}

BlockType withGameMasses(BlockType type, bool heavy, GridSize grid) {
    type.size = glm::ivec3(1);
    type.allShapes = true;
    type.massKg = Armor{heavy, Shape::Cube, grid}.massKg();
    type.shapeMassKg = {};
    for (const Shape shape : shapesOf(ShapeSet::SpaceEngineers))
        if (shape != Shape::Cube)
            type.shapeMassKg[shape] = Armor{heavy, shape, grid}.massKg();
    return type;
}

void useGameArmor(Catalog& catalog, GridSize grid) {
    for (const bool heavy : {false, true})
        catalog.add(withGameMasses(armorTypeIn(catalog, heavy), heavy, grid));
}

} // namespace hw::blueprint
