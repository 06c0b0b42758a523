#include "editor/features/hangar/hangar_model.h"

#include "core/formats/mesh/mesh_import.h"
#include "core/mesh/voxelize/unseen_faces.h"
#include "core/model/bodies/posed.h"
#include "core/operations/import_export.h"
#include "core/storage/failure.h"
#include "core/storage/image_file.h"

#include <QCoreApplication>
#include <QImage>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <numbers>

namespace hw {
namespace {

struct HangarModelText {
    Q_DECLARE_TR_FUNCTIONS(HangarModelText)
};

/// A level ellipse.
struct Girth {
    glm::vec3 center;
    float halfWidth;
    float halfDepth;
};

/// A closed tube through the ellipses; `side` is -1 for its mirror image.
void addLimb(SceneMesh& mesh, const std::vector<Girth>& girths, float side = 1) {
    constexpr int steps = 12;
    const auto point = [side](const Girth& girth, int step, float reach = 1) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(step) / steps;
        const glm::vec3 out(std::cos(angle) * girth.halfWidth, 0, std::sin(angle) * girth.halfDepth);
        return (girth.center + out * reach) * glm::vec3(side, 1, 1);
    };
    for (int step = 0; step < steps; ++step) {
        for (const Girth& end : {girths.front(), girths.back()})
            mesh.corners.insert(mesh.corners.end(),
                                {point(end, 0, 0), point(end, step), point(end, step + 1)});
        for (std::size_t i = 1; i < girths.size(); ++i) {
            const glm::vec3 from = point(girths[i - 1], step);
            const glm::vec3 to = point(girths[i], step + 1);
            mesh.corners.insert(mesh.corners.end(),
                                {from, point(girths[i - 1], step + 1), to, from, to, point(girths[i], step)});
        }
    }
}

HangarModel standingModel(SceneContent content, const glm::dvec3& low, const glm::dvec3& high,
                          double metres) {
    return {std::move(content), {(low.x + high.x) / 2, low.y, (low.z + high.z) / 2}, high - low, metres};
}

HangarModel modelOfBlocks(SceneContent content, const Ship& ship) {
    const Box bounds = cellsAround(boundsOf(ship));
    return standingModel(std::move(content), bounds.min, bounds.max + 1, ship.blockSizeM);
}

HangarModel readMeshModel(const QString& path, Progress progress) {
    LoadedMesh loaded = loadMesh(path, progress);
    removeFacesWithoutArea(loaded.mesh);
    cutAwayMasked(loaded.mesh);
    const AxisMap upright = turnOf(loaded, {});
    SceneMesh mesh;
    mesh.corners.reserve(loaded.mesh.triangles.size() * 3);
    glm::vec3 low(std::numeric_limits<float>::max());
    glm::vec3 high = -low;
    for (const Triangle& triangle : loaded.mesh.triangles)
        for (const glm::vec3& corner : triangle) {
            low = glm::min(low, mesh.corners.emplace_back(upright(corner)));
            high = glm::max(high, mesh.corners.back());
        }
    if (mesh.corners.empty())
        throw FileError(HangarModelText::tr("The mesh has no size."), path);
    // A mesh far from its origin would lose its detail in the single precision of drawing.
    for (glm::vec3& corner : mesh.corners)
        corner -= low;
    // Its warnings are dropped: holes and missing textures do not matter to a reference.
    return standingModel(std::make_shared<const SceneMesh>(std::move(mesh)), glm::dvec3(0), high - low, 0);
}

HangarModel readImageModel(const QString& path, qint64 maxPixels) {
    QImage image = readImage(path);
    const QSize full = image.size();
    const qint64 pixels = qint64{full.width()} * full.height();
    if (pixels > maxPixels) {
        const double scale = std::sqrt(static_cast<double>(maxPixels) / static_cast<double>(pixels));
        const QSize size(static_cast<int>(full.width() * scale), static_cast<int>(full.height() * scale));
        image = image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    if (image.depth() > 32)
        image.convertTo(QImage::Format_ARGB32);
    if (image.isNull())
        throw std::bad_alloc();
    return {.content = std::make_shared<const QImage>(std::move(image)),
            .size = {full.width(), full.height(), 0},
            .fullPixels = pixels};
}

} // namespace

HangarModel HangarModel::ofOwnShip(const Ship& ship) {
    return modelOfBlocks(OwnShip(), ship);
}

HangarModel HangarModel::figure() {
    SceneMesh mesh;
    addLimb(mesh, {{{0, 0.86F, 0}, 0.17F, 0.11F},
                   {{0, 1.08F, 0}, 0.14F, 0.1F},
                   {{0, 1.38F, 0}, 0.2F, 0.13F},
                   {{0, 1.48F, 0}, 0.2F, 0.08F},
                   {{0, 1.52F, 0}, 0.05F, 0.05F},
                   {{0, 1.57F, 0}, 0.05F, 0.06F},
                   {{0, 1.63F, -0.01F}, 0.08F, 0.1F},
                   {{0, 1.74F, 0}, 0.085F, 0.1F},
                   {{0, 1.8F, 0}, 0.04F, 0.05F}});
    for (const float side : {1.0F, -1.0F}) {
        addLimb(mesh,
                {{{0.12F, 0, -0.06F}, 0.055F, 0.14F},
                 {{0.12F, 0.1F, 0.01F}, 0.045F, 0.05F},
                 {{0.11F, 0.48F, 0}, 0.065F, 0.07F},
                 {{0.09F, 0.9F, 0}, 0.085F, 0.1F}},
                side);
        addLimb(mesh,
                {{{0.29F, 0.76F, -0.03F}, 0.025F, 0.04F},
                 {{0.27F, 1.12F, 0.01F}, 0.045F, 0.05F},
                 {{0.22F, 1.47F, 0}, 0.055F, 0.06F}},
                side);
    }
    return {std::make_shared<const SceneMesh>(std::move(mesh)), glm::dvec3(0), {0.64, 1.8, 0.34}, 1};
}

HangarModel HangarModel::placeholder() {
    SceneMesh mesh;
    const auto addQuad = [&](const glm::vec3& corner, const glm::vec3& u, const glm::vec3& v) {
        mesh.corners.insert(mesh.corners.end(),
                            {corner, corner + u, corner + u + v, corner, corner + u + v, corner + v});
    };
    const glm::mat3 axes(1);
    for (int axis = 0; axis < 3; ++axis)
        for (const float side : {0.0F, 1.0F})
            addQuad(axes[axis] * side, axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
    addQuad({0, 0, 0}, {1, 1, 0}, {0, 0, 1});
    addQuad({1, 0, 0}, {-1, 1, 0}, {0, 0, 1});
    return standingModel(std::make_shared<const SceneMesh>(std::move(mesh)), glm::dvec3(0), glm::dvec3(1), 6);
}

HangarModel HangarModel::read(HangarObject::Kind kind, const QString& path, const CatalogPtr& catalog,
                              qint64 maxPixels, Progress progress) {
    if (kind == HangarObject::Kind::Mesh)
        return readMeshModel(path, progress);
    if (kind == HangarObject::Kind::Image)
        return readImageModel(path, maxPixels);
    // That ship's own hangar is not shown, so ships may refer to each other.
    ReadResult result = readShip(path, {catalog, {}}, progress);
    if (!result.ship.hasBlocks())
        throw FileError(HangarModelText::tr("The ship has no blocks."), path);
    const auto ship = std::make_shared<const Ship>(std::move(result.ship));
    HangarModel model = modelOfBlocks(ship, *ship);
    model.warnings = result.warnings;
    return model;
}

} // namespace hw
