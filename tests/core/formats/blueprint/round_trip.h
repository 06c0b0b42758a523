#pragma once

#include "core/catalog/catalog_file.h"
#include "core/formats/blueprint/blueprint_reader.h"
#include "core/formats/blueprint/blueprint_writer.h"
#include "core/formats/ship/stored_ship.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"

namespace hw::test {

inline ReadResult decoded(const QByteArray& bytes) {
    return decodeBlueprint(bytes, builtInCatalog());
}

inline Ship afterSaving(const Ship& ship) {
    return restoreShip(storeShip(ship), builtInCatalog());
}

struct Export {
    QByteArray xml;
    BlueprintSummary summary;

    explicit Export(const Ship& ship, const BlueprintOptions& options = {}) {
        summary = encodeBlueprint(ship, options, "Unnamed", [&](std::string_view text) { xml.append(text); });
    }
};

/// Of their main bodies, settings aside.
inline bool haveSamePlainBlocks(const Ship& a, const Ship& b) {
    Catalog catalog = *a.catalog;
    const auto plain = [&](const Octree& blocks) {
        return withBlocksChanged(blocks, [&](Block block) { return catalog.plain(block); });
    };
    return plain(withTypesOf(catalog, b.blocks, *b.catalog)) == plain(a.blocks);
}

inline void putWhole(Ship& ship, const Cell& anchor, Block block) {
    OctreeBuilder builder(ship.blocks);
    builder.setWhole(anchor, block, ship.catalog->extentOf(block));
    ship.blocks = builder.finish();
}

} // namespace hw::test
