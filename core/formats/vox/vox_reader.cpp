#include "core/base/parallel.h"
#include "core/formats/finish_figures.h"
#include "core/formats/scene_objects.h"
#include "core/formats/vox/vox_format.h"
#include "core/formats/vox/vox_scene.h"
#include "core/text/type_finder.h"

#include <QCoreApplication>
#include <QtEndian>

#include <bitset>
#include <unordered_map>

namespace hw {
namespace {

/// A model's colour indices in one brick, by `indexInBrick`.
using IndexBrick = std::array<std::uint8_t, brickCells>;

/// A model need not line up with the bricks.
constexpr int bricksAcrossModel = vox::maxModelSide / brickSide + 1;

/// The same instance in the ship's axes, without its pivot.
struct InstanceMotion {
    InstanceMotion(const vox::Instance& instance, const vox::Model& model) {
        const AxisMap toShip = toZUp.inverse();
        rotation = toShip * instance.rotation;
        shift = toShip(instance.translation) - rotation(model.size / 2);
    }
    Cell cellOf(const Cell& voxel) const { return rotation.mapCell(voxel) + shift; }

    AxisMap rotation;
    glm::ivec3 shift;
};

struct FileVoxel {
    std::uint8_t x, y, z, index;
};
static_assert(sizeof(FileVoxel) == vox::bytesPerVoxel);

/// Calls `visit` with spans of the model's voxels, which are small enough to stay in the processor's cache.
template <class Visitor>
void forEachVoxelBatch(InputPieces& input, const vox::Model& model, Visitor visit) {
    constexpr qint64 batch = 16384;
    for (qint64 first = 0; first < model.voxelCount; first += batch) {
        const qint64 count = std::min(batch, model.voxelCount - first);
        const QByteArray bytes =
            input.read(model.offset + first * vox::bytesPerVoxel, count * vox::bytesPerVoxel);
        visit(std::span(reinterpret_cast<const FileVoxel*>(bytes.data()), static_cast<std::size_t>(count)));
    }
}

BrickPtr packIndices(const IndexBrick& indices, std::span<const Block> palette) {
    BrickMask mask;
    std::array<std::uint8_t, brickCells + 1> filled;
    std::size_t count = 0;
    constexpr std::uint64_t lowSeven = 0x7F7F7F7F7F7F7F7F;
    for (int start = 0; start < brickCells; start += 8) {
        const auto eight = qFromLittleEndian<std::uint64_t>(&indices[start]);
        if (eight == 0)
            continue;
        // The top bit of each byte that is not zero, then those eight bits gathered into one byte.
        const std::uint64_t tops = (((eight & lowSeven) + lowSeven) | eight) & ~lowSeven;
        const std::uint64_t bits = (tops >> 7) * 0x0102040810204080 >> 56;
        mask.words[start / 64] |= bits << start % 64;
        if (bits == 0xFF) {
            qToLittleEndian(eight, &filled[count]);
            count += 8;
            continue;
        }
        for (std::uint64_t left = bits; left != 0; left &= left - 1)
            filled[count++] = indices[start + std::countr_zero(left)];
    }
    return Brick::fromSlots(mask, palette, std::span<const std::uint8_t>(filled.data(), count));
}

std::vector<PlacedBrick> bricksOfInstance(InputPieces& input, const vox::Model& model,
                                          const InstanceMotion& placement, std::span<const Block> palette,
                                          std::atomic<std::uint64_t>& withIndexZero) {
    const BrickCoord first =
        brickOf(lowest(placement.cellOf(Cell(0)), placement.cellOf(Cell(vox::maxModelSide - 1))));
    // Each of a voxel's coordinates adds its own part to the brick's number and the cell's index within it.
    constexpr std::array strides{1, bricksAcrossModel, bricksAcrossModel * bricksAcrossModel};
    std::array<std::array<int, vox::maxModelSide>, 3> parts;
    for (int axis = 0; axis < 3; ++axis) {
        const Direction image = placement.rotation.images[axis];
        const int shipAxis = axisOf(image);
        const int start = (placement.cellOf(Cell(0)) - originOf(first))[shipAxis];
        for (int value = 0; value < vox::maxModelSide; ++value) {
            const int along = isPositive(image) ? start + value : start - value;
            parts[axis][value] = along / brickSide * strides[shipAxis] * brickCells +
                                 (along % brickSide << shipAxis * brickShift);
        }
    }

    std::array<std::unique_ptr<IndexBrick>, std::size_t{strides[2]} * bricksAcrossModel> grid;
    std::vector<int> used;
    const auto addBrick = [&](unsigned number) {
        grid[number] = std::make_unique<IndexBrick>();
        used.push_back(static_cast<int>(number));
    };
    const auto cellOf = [&](const FileVoxel& voxel) {
        const auto place = static_cast<unsigned>(parts[0][voxel.x] + parts[1][voxel.y] + parts[2][voxel.z]);
        if (!grid[place / brickCells]) [[unlikely]]
            addBrick(place / brickCells);
        return grid[place / brickCells]->data() + place % brickCells;
    };
    forEachVoxelBatch(input, model, [&](std::span<const FileVoxel> voxels) {
        withIndexZero += std::ranges::count(voxels, 0, &FileVoxel::index);
        // Four look-ups before their writes: a processor may hold back each read until it knows where the
        // last write goes.
        for (; voxels.size() >= 4; voxels = voxels.subspan(4)) {
            const std::array cells{cellOf(voxels[0]), cellOf(voxels[1]), cellOf(voxels[2]),
                                   cellOf(voxels[3])};
            *cells[0] = voxels[0].index;
            *cells[1] = voxels[1].index;
            *cells[2] = voxels[2].index;
            *cells[3] = voxels[3].index;
        }
        for (const FileVoxel& voxel : voxels)
            *cellOf(voxel) = voxel.index;
    });

    std::vector<PlacedBrick> bricks;
    for (const int number : used) {
        const BrickCoord offset(number % strides[1], number / strides[1] % bricksAcrossModel,
                                number / strides[2]);
        if (BrickPtr brick = packIndices(*grid[number], palette))
            bricks.push_back({first + offset, std::move(brick)});
        grid[number].reset();
    }
    return bricks;
}

std::size_t bricksFilledBy(InputPieces& input, const vox::Model& model) {
    std::bitset<brickCells> filled;
    forEachVoxelBatch(input, model, [&](std::span<const FileVoxel> voxels) {
        for (const FileVoxel& voxel : voxels)
            filled.set(indexInBrick(brickOf({voxel.x, voxel.y, voxel.z})));
    });
    return filled.count();
}

/// Overlaps are not known yet, so they count twice.
void requireSceneFits(InputPieces& input, const vox::Scene& scene) {
    double cells = 0;
    for (const vox::Instance& instance : scene.instances)
        cells += static_cast<double>(scene.models[instance.model].voxelCount);
    requireWithinLimits(cells, 0);
    if (scene.instances.size() * brickCells <= limits::maxBricks)
        return;
    std::vector<std::size_t> bricksOfModel(scene.models.size());
    std::ranges::transform(scene.models, bricksOfModel.begin(),
                           [&](const vox::Model& model) { return bricksFilledBy(input, model); });
    double bricks = 0;
    for (const vox::Instance& instance : scene.instances)
        bricks += static_cast<double>(bricksOfModel[instance.model]);
    requireWithinLimits(cells, bricks);
}

Octree blocksOfInstances(InputPieces& input, const vox::Scene& scene,
                         std::span<const vox::Instance> instances, std::span<const Block> palette,
                         std::atomic<std::uint64_t>& withIndexZero, Progress progress) {
    // In batches, so that instances that cover one another do not pile up.
    constexpr std::size_t batchSize = 64;
    const std::size_t count = instances.size();
    std::unordered_map<BrickCoord, BrickPtr, CellHash> merged;
    for (std::size_t first = 0; first < count; first += batchSize) {
        std::vector<std::vector<PlacedBrick>> batch(std::min(batchSize, count - first));
        const auto place = [&](std::size_t i) {
            const vox::Instance& instance = instances[first + i];
            const vox::Model& model = scene.models[instance.model];
            batch[i] =
                bricksOfInstance(input, model, InstanceMotion(instance, model), palette, withIndexZero);
        };
        const auto share = [&](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(count);
        };
        parallelFor(batch.size(), place, progress.stage(share(first), share(first + batch.size())), 1);
        for (const std::vector<PlacedBrick>& bricks : batch)
            for (const PlacedBrick& placed : bricks)
                merged[placed.coord] = overlaid(merged[placed.coord], placed.brick);
        requireWithinLimits(0, static_cast<double>(merged.size()));
    }

    std::vector<PlacedBrick> bricks;
    bricks.reserve(merged.size());
    for (auto& [coord, brick] : merged)
        bricks.push_back({coord, std::move(brick)});
    Octree blocks;
    blocks.setBricks(std::move(bricks));
    return blocks;
}

/// Layers overlap by their order, and the file has rules of its own. So each object shows the blocks of the
/// whole scene, wherever it has a voxel.
Ship withVoxObjects(Ship ship, InputPieces& input, const vox::Scene& scene, std::span<const Block> palette,
                    Progress progress) {
    if (scene.objects.size() >= limits::maxBodies)
        throw BodyError(BodyError::Kind::TooManyBodies);
    std::vector<std::vector<vox::Instance>> instances(scene.objects.size() + 1);
    for (const vox::Instance& instance : scene.instances)
        instances[instance.object + 1].push_back(instance);
    std::atomic<std::uint64_t> countedBefore{0};
    const auto blocksOf = [&](std::size_t i) {
        return within(ship.blocks, blocksOfInstances(input, scene, instances[i], palette, countedBefore,
                                                     progress.step(i, instances.size())));
    };
    std::vector<ImportedObject> objects;
    objects.reserve(scene.objects.size());
    for (const vox::Object& object : scene.objects)
        objects.push_back({std::string(object.name), object.parent, blocksOf(objects.size() + 1)});
    ship.blocks = blocksOf(0);
    return withObjectsAsBodies(std::move(ship), objects);
}

Ship withVoxFinishes(Ship ship, const vox::Scene& scene, std::span<const Block> palette) {
    if (scene.figures == decltype(scene.figures){})
        return ship;
    FinishFigures figures;
    for (const auto& [block, cells] : tallyBlocks(ship.blocks))
        if (const std::optional<double> figure =
                scene.figures[std::ranges::find(palette, block) - palette.begin()])
            figures.add(block.finish(), *figure, static_cast<double>(cells));
    return figures.setOn(std::move(ship));
}

} // namespace

ReadResult decodeVox(QIODevice& file, const CatalogPtr& catalog, const VoxOptions& options,
                     Progress progress) {
    // Voxels take twice the memory of the ship that they make, so they are never held all at once.
    InputPieces input(file);
    const vox::Scene scene = vox::parseScene(input);
    requireSceneFits(input, scene);

    std::array<Block, 256> palette;
    std::array<Block, vox::typeOfMaterial.size()> blocks;
    for (std::size_t index = 1; index < palette.size(); ++index) {
        const auto material = static_cast<std::size_t>(scene.materials[index]);
        if (!blocks[material])
            blocks[material] = singleCellBlock(*catalog, vox::typeOfMaterial[material]);
        palette[index] =
            blocks[material].withPaint({scene.palette[index], vox::finishOf(scene.materials[index])});
    }

    std::atomic<std::uint64_t> withIndexZero{0};
    const Progress whole = progress.stage(0, options.keepObjects ? 0.5 : 1);
    ReadResult result{
        Ship(catalog, blocksOfInstances(input, scene, scene.instances, palette, withIndexZero, whole)),
        scene.warnings};
    if (withIndexZero > 0)
        result.warnings
            << QCoreApplication::translate(
                   "VoxReader",
                   "The colour index 0 means an empty cell. Voxels that have it, and were left out: %1.")
                   .arg(withIndexZero.load());
    result.ship = withVoxFinishes(std::move(result.ship), scene, palette);
    if (options.keepObjects) {
        result.ship = withVoxObjects(std::move(result.ship), input, scene, palette, progress.stage(0.5, 1));
        result.warnings << warningsOnObjects(result.ship);
    }
    return result;
}

} // namespace hw
