#include "core/catalog/game_armor.h"

#include "core/catalog/catalog_file.h"

namespace hw::blueprint {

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
