#include "tests/support/ships.h"

#include "core/catalog/catalog_file.h"
#include "core/model/large_blocks.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"
#include "core/operations/shaping.h"

namespace hw::test {

Block blockOf(std::string_view type, Shape shape, Orientation orientation) {
    const CatalogPtr catalog = builtInCatalog();
    return catalog->normalized(catalog->block(type).withShape(shape).withOrientation(orientation));
}

Ship shipOf(Octree blocks) {
    return Ship(builtInCatalog(), std::move(blocks));
}

Octree hollowBox(const Box& outer) {
    return without(filledBox(outer, blockOf("hull")), filledBox(outer.grown(-1), blockOf("hull")));
}

Octree cubesOf(SolidKind kind, const Box& box) {
    return filledWith(solidCells({kind, box}), blockOf("hull"), *builtInCatalog());
}

Octree smoothed(const Ship& ship) {
    return smooth({ship}).grid().blocks;
}

Octree hollowed(const Ship& ship, int thickness) {
    return hollow({ship}, thickness).grid().blocks;
}

double volumeOf(const Octree& blocks) {
    std::int64_t units = 0;
    blocks.forEach(Box::world(), [&](const Cell&, Block block) { units += block.solid().volumeUnits; });
    return static_cast<double>(units) / Solid::cellUnits;
}

BlockMap toMap(const Octree& tree) {
    BlockMap map;
    tree.forEach(Box::world(), [&](const Cell& cell, Block block) { map[cell] = block; });
    return map;
}

int Dice::between(int low, int high) {
    return std::uniform_int_distribution<int>(low, high)(engine_);
}

double Dice::real(double low, double high) {
    return std::uniform_real_distribution<double>(low, high)(engine_);
}

Cell Dice::cellIn(const Box& box) {
    return {between(box.min.x, box.max.x), between(box.min.y, box.max.y), between(box.min.z, box.max.z)};
}

Box Dice::boxIn(const Box& box) {
    const Cell first = cellIn(box);
    return Box::spanning(first, cellIn(box));
}

Block Dice::block() {
    constexpr std::array types{"hull",  "hull",  "hull",     "hull", "armor",
                               "glass", "light", "thruster", "gun",  "door"};
    constexpr std::array<Color, 3> colors{0xC8CCD0, 0xA83232, 0x35507A};
    const char* const type = types[between(0, static_cast<int>(types.size()) - 1)];
    const std::span<const Shape> shapes = shapesOf(chance(0.4) ? ShapeSet::Basic : ShapeSet::All);
    const Shape shape = chance(0.5) ? Shape::Cube : shapes[between(0, static_cast<int>(shapes.size()) - 1)];
    const Orientation orientation = Orientation::fromIndex(between(0, Orientation::count - 1));
    return blockOf(type, shape, orientation).withColor(colors[between(0, 2)]);
}

Octree Dice::blocksIn(const Box& box, double density) {
    OctreeBuilder builder;
    box.forEachCell([&](const Cell& cell) {
        if (chance(density))
            builder.set(cell, block());
    });
    return builder.finish();
}

} // namespace hw::test
