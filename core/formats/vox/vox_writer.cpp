#include "core/formats/vox/vox_format.h"
#include "core/formats/vox/vox_scene.h"
#include "core/look/look.h"
#include "core/mesh/color/color_bins.h"
#include "core/storage/bytes.h"
#include "core/storage/failure.h"
#include "core/storage/output_file.h"

#include <cmath>
#include <numeric>
#include <unordered_map>

namespace hw {
namespace {

struct VoxWriterText {
    Q_DECLARE_TR_FUNCTIONS(VoxWriterText)
};

constexpr int maxVoxColors = 255;
constexpr std::uint64_t chunkHeaderBytes = 12;

/// One for each material, since an index stands for a colour and a material.
template <class Value>
using ByMaterial = std::array<Value, vox::typeOfMaterial.size()>;
/// By the bin of a colour.
using ColorIndices = ByMaterial<std::unordered_map<Color, std::uint8_t>>;

std::size_t voxMaterialOf(const Grid& grid, Block block) {
    using enum vox::Material;
    const BlockType& type = grid.typeOf(block);
    return static_cast<std::size_t>(type.isSeeThrough() ? Glass
                                    : type.glows()      ? Light
                                                        : static_cast<vox::Material>(block.finish()));
}

/// What the palette and the warnings need to know of the blocks.
struct VoxCensus {
    ByMaterial<ColorBins> colors;
    std::uint64_t shaped = 0;
    /// Blocks whose type is not the one that their material is read back as.
    std::uint64_t typed = 0;

    VoxCensus(const Grid& grid, Progress progress) {
        for (const PlacedBrick& placed : grid.blocks.bricks()) {
            progress.throwIfCancelled();
            const std::vector<int> counts = placed.brick->slotCounts();
            for (std::size_t slot = 0; slot < counts.size(); ++slot) {
                const Block block = placed.brick->palette()[slot];
                const std::size_t material = voxMaterialOf(grid, block);
                colors[material].add(block.color(), counts[slot]);
                shaped += block.shape() != Shape::Cube ? counts[slot] : 0;
                if (block.isAnchor() && grid.typeOf(block).id != vox::typeOfMaterial[material])
                    typed += counts[slot];
            }
        }
    }
};

/// The part of the ship that becomes one model.
struct Tile {
    std::vector<PlacedBrick> bricks;
    /// In the file's axes.
    Box bounds;
    std::uint64_t cellCount = 0;
};

QByteArray voxIntegers(std::initializer_list<std::int64_t> values) {
    ByteWriter out;
    for (const std::int64_t value : values)
        out.put(static_cast<std::int32_t>(value));
    return out.bytes;
}

QByteArray voxChunk(const char* id, const QByteArray& content) {
    return id + voxIntegers({content.size(), 0}) + content;
}

/// Tiles start at the ship's lowest brick, so that a ship of up to 240 cells a side is one model.
std::vector<Tile> tilesOf(const Octree& tree) {
    std::map<Cell, Tile, CellLess> tiles;
    const BrickCoord first = brickOf(tree.bounds().min);
    for (const PlacedBrick& placed : tree.bricks()) {
        Tile& tile = tiles[(placed.coord - first) / (vox::maxModelSide / brickSide)];
        const Box cells = placed.bounds();
        tile.bounds = tile.bounds.united(Box::spanning(toZUp.mapCell(cells.min), toZUp.mapCell(cells.max)));
        tile.cellCount += placed.brick->cellCount();
        tile.bricks.push_back(placed);
    }
    std::vector<Tile> list;
    list.reserve(tiles.size());
    for (auto& entry : tiles)
        list.push_back(std::move(entry.second));
    // Readers expect a model, even in an empty scene.
    if (list.empty())
        list.push_back({{}, Box::of(Cell(0)), 0});
    return list;
}

void writeModel(OutputFile& file, const Grid& grid, const Tile& tile, const ByMaterial<ColorBins>& colors,
                const ColorIndices& indices) {
    const glm::ivec3 size = tile.bounds.size();
    const auto count = static_cast<std::int64_t>(tile.cellCount);
    file.write(voxChunk("SIZE", voxIntegers({size.x, size.y, size.z})));
    file.write(QByteArray("XYZI" + voxIntegers({4 + count * vox::bytesPerVoxel, 0, count})));
    std::array<std::uint8_t, brickCells> indexOfSlot{};
    std::array<std::uint8_t, brickCells * vox::bytesPerVoxel> voxels{};
    for (const PlacedBrick& placed : tile.bricks) {
        const Brick& brick = *placed.brick;
        std::transform(brick.palette().begin(), brick.palette().end(), indexOfSlot.begin(), [&](Block block) {
            const std::size_t material = voxMaterialOf(grid, block);
            return indices[material].at(colors[material].binOf(block.color()));
        });
        const Cell origin = toZUp.mapCell(originOf(placed.coord)) - tile.bounds.min;
        std::uint8_t* out = voxels.data();
        int rank = 0;
        brick.mask().forEach([&](int index) {
            const Cell voxel = origin + toZUp(cellInBrick(index));
            for (int axis = 0; axis < 3; ++axis)
                *out++ = static_cast<std::uint8_t>(voxel[axis]);
            *out++ = indexOfSlot[brick.slotAtRank(rank++)];
        });
        file.write({voxels.data(), out});
    }
}

/// A root transform, a group, and a transform and a shape for each tile, all in one layer.
QByteArray graphOf(const std::vector<Tile>& tiles) {
    QByteArray group = voxIntegers({1, 0, std::ssize(tiles)});
    QByteArray parts;
    for (std::int64_t model = 0; model < std::ssize(tiles); ++model) {
        const std::int64_t node = 2 + 2 * model;
        const Cell pivot = tiles[model].bounds.min + tiles[model].bounds.size() / 2;
        ByteWriter transform{voxIntegers({node, 0, node + 1, -1, 0, 1, 1})};
        transform.putSized("_t");
        transform.putSized(QString("%1 %2 %3").arg(pivot.x).arg(pivot.y).arg(pivot.z).toLatin1());
        group += voxIntegers({node});
        parts +=
            voxChunk("nTRN", transform.bytes) + voxChunk("nSHP", voxIntegers({node + 1, 0, 1, model, 0}));
    }
    return voxChunk("nTRN", voxIntegers({0, 0, 1, -1, -1, 1, 0})) + voxChunk("nGRP", group) + parts +
           voxChunk("LAYR", voxIntegers({0, 0, -1}));
}

QStringList lossesOf(const Grid& grid, const VoxCensus& census) {
    const auto& [colors, shaped, typed] = census;
    const std::size_t colorCount = std::transform_reduce(
        colors.begin(), colors.end(), std::size_t{0}, std::plus(), std::mem_fn(&ColorBins::distinctColors));
    QStringList warnings;
    if (shaped > 0)
        warnings << VoxWriterText::tr(
                        "The format has no shapes. Blocks of other shapes that became cubes: %1.")
                        .arg(shaped);
    if (typed > 0)
        warnings << VoxWriterText::tr("The format has no block types but hull, glass and light. Blocks that "
                                      "kept only their colour: %1.")
                        .arg(typed);
    if (colorCount > maxVoxColors)
        warnings << VoxWriterText::tr("The format holds %1 colours; the ship's %2 were reduced to fit.")
                        .arg(maxVoxColors)
                        .arg(colorCount);
    if (grid.blockSizeM != 1)
        warnings << VoxWriterText::tr("The format does not hold the block size, which is %1 m.")
                        .arg(grid.blockSizeM);
    return warnings;
}

/// Keys and values in turn. Older versions of MagicaVoxel read `_weight`.
QByteArrayList settingsOf(vox::Material material, const Finishes& finishes) {
    const QByteArray roughness = QByteArray::number(finishes.roughnessOf(vox::finishOf(material)));
    const double flux = std::ceil(std::log(std::max(finishes.glowStrength, 1.0)) / std::log(vox::fluxStep));
    const QByteArray emission = QByteArray::number(finishes.glowStrength / std::pow(vox::fluxStep, flux));
    switch (material) {
    case vox::Material::Gloss:
        return {"_type",  "_metal",  "_metal", "0",   "_weight", "0",
                "_rough", roughness, "_ior",   "0.5", "_finish", "gloss"};
    case vox::Material::Metal:
        return {"_type", "_metal", "_metal", "1", "_weight", "1", "_rough", roughness};
    case vox::Material::Glow:
        return {"_type",   "_emit", "_emit", emission, "_weight", emission, "_flux", QByteArray::number(flux),
                "_finish", "glow"};
    case vox::Material::Glass:
        return {"_type",   "_glass", "_trans", "0.6", "_alpha", "0.6",
                "_weight", "0.6",    "_rough", "0.1", "_ior",   "0.3"};
    case vox::Material::Light:
        return {"_type", "_emit", "_emit", "1", "_weight", "1", "_flux", "1"};
    case vox::Material::Matte:
        break;
    }
    if (finishes.matteRoughness == Finishes().matteRoughness)
        return {};
    return {"_type", "_diffuse", "_rough", roughness, "_finish", "matte"};
}

QByteArray materialChunk(const QByteArrayList& settings, std::uint8_t index) {
    ByteWriter content{voxIntegers({index, settings.size() / 2})};
    for (const QByteArray& text : settings)
        content.putSized(text);
    return settings.empty() ? QByteArray() : voxChunk("MATL", content.bytes);
}

/// Gives each colour an index, and returns the chunks of the palette and its materials.
QByteArray indexColors(const ByMaterial<ColorBins>& colors, const Finishes& finishes, ColorIndices& indices) {
    ByMaterial<ColorCounts> counts;
    std::ranges::transform(colors, counts.begin(), &ColorBins::counts);
    // Where there are too many, the materials with fewer colours keep theirs and the others share the rest.
    ByMaterial<std::size_t> order{};
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](auto a, auto b) { return counts[a].size() < counts[b].size(); });
    ByMaterial<int> shares{};
    for (int i = 0, left = maxVoxColors; i < std::ssize(order); left -= shares[order[i++]])
        shares[order[i]] =
            static_cast<int>(std::min(std::ssize(counts[order[i]]), left / (std::ssize(order) - i)));

    ByteWriter palette;
    QByteArray materials;
    for (std::size_t material = 0; material < counts.size(); ++material) {
        const ColorMap reduced = reducedColors(counts[material], std::max(1, shares[material]));
        std::map<Color, std::uint8_t> kept;
        for (const auto& entry : reduced)
            kept.emplace(entry.second, 0);
        for (auto& [color, index] : kept) {
            palette.put(qbswap<std::uint32_t>(color << 8 | 0xFF));
            index = static_cast<std::uint8_t>(palette.bytes.size() / 4);
            materials += materialChunk(settingsOf(static_cast<vox::Material>(material), finishes), index);
        }
        for (const auto& [color, standIn] : reduced)
            indices[material][colors[material].binOf(color)] = kept[standIn];
    }
    return voxChunk("RGBA", palette.bytes.leftJustified(256 * 4, '\xFF')) + materials;
}

} // namespace

QStringList encodeVox(const Ship& ship, OutputFile& file, Progress progress) {
    const VoxCensus census(ship, progress);
    ColorIndices indices;
    const std::vector<Tile> tiles = tilesOf(ship.blocks);
    const QByteArray ending = graphOf(tiles) + indexColors(census.colors, lookOf(ship).finishes, indices);
    const std::uint64_t bytes = tiles.size() * (2 * chunkHeaderBytes + 16) +
                                ship.blocks.cellCount() * vox::bytesPerVoxel + ending.size();
    if (bytes > std::numeric_limits<std::int32_t>::max())
        throw FileError(VoxWriterText::tr("The ship is too large for this format, which ends at 2 GiB."));
    file.write(QByteArray("VOX " + voxIntegers({150}) + "MAIN" +
                          voxIntegers({0, static_cast<std::int64_t>(bytes)})));
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        progress.report(i, tiles.size());
        writeModel(file, ship, tiles[i], census.colors, indices);
    }
    file.write(ending);
    return lossesOf(ship, census);
}

} // namespace hw
