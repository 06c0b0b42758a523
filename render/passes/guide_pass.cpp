#include "render/passes/guide_pass.h"

#include "core/mesh/color/srgb.h"

#include <QImage>
#include <QPainter>

namespace hw {
namespace {

/// More cubes than this are a blur, so a coarser level's are shown.
constexpr std::size_t mostCubes = 1200;

} // namespace

const std::shared_ptr<const QImage>& GuidePass::foreLabel(Color color) {
    std::shared_ptr<const QImage>& label = foreLabels_[color];
    if (label)
        return label;
    QImage image(384, 96, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QFont font;
    font.setPixelSize(72);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor::fromRgb(color));
    //: Written on the ground grid, at the end where the ship's nose is.
    painter.drawText(image.rect(), Qt::AlignCenter, tr("FORE"));
    painter.end();
    return label = std::make_shared<const QImage>(std::move(image));
}

void GuidePass::drawGrid(const GroundGrid& grid, const Frame& frame, const RenderView& renderView) {
    FlatBatch batch(renderView.whole, frame.devicePixelRatio);
    frame.workPlane ? addWorkPlaneGrid(batch, frame) : grid.addTo(batch);
    flat_.draw(batch, renderView.window, true);
    if (frame.workPlane)
        return;
    labels_.draw({.content = foreLabel(grid.labelInk().color),
                  .placement = grid.labelPlacement(),
                  .opacity = grid.labelInk().opacity},
                 renderView.view());
}

Sketch GuidePass::outlinesIn(const Frame& frame, const View& view) {
    Sketch sketch;
    for (const Bounds& selected : scene_.objects().selectedBounds())
        addBoundsOutline(sketch, selected, {0xFF9A2E, 0.9F, 1.5F});
    if (!frame.options.octreeCubes)
        return sketch;
    const GridChunks& chunks = scene_.ownShip().buffersOf(mainBody).chunks();
    int level = 0;
    while (level + 1 < detailLevels &&
           (chunks.octree(level).size() > mostCubes || chunks.octree(level).size() == 0))
        ++level;
    for (const Bounds& cube : chunks.octree(level).cubesIn(Frustum(view)))
        addBoundsOutline(sketch, cube, {0x40D0A0, 0.5F, 1});
    for (const SceneOctree* const octree : {&scene_.objects().octree(), &scene_.ownShip().bodies().octree()})
        for (const Bounds& cube : octree->cubesIn(Frustum(view)))
            addBoundsOutline(sketch, cube, {0xD070E0, 0.5F, 1});
    return sketch;
}

void GuidePass::drawSketches(const Frame& frame, const RenderView& renderView) {
    FlatBatch amongBlocks(renderView.whole, frame.devicePixelRatio);
    FlatBatch onTop = amongBlocks;
    const Sketch outlines = outlinesIn(frame, renderView.view());
    for (const Sketch* sketch : {&outlines, &frame.sketch}) {
        for (const Sketch::Triangle& triangle : sketch->triangles)
            (triangle.ink.onTop ? onTop : amongBlocks).addTriangle(triangle);
        for (const Sketch::Line& line : sketch->lines)
            (line.ink.onTop ? onTop : amongBlocks).addLine(line);
    }
    const auto project = [&](const glm::dvec3& point) { return frame.camera.project(point); };
    for (const Sketch::Dot& dot : frame.sketch.dots) {
        if (const auto pixel = dot.pixelIn(project, frame.camera.forward())) {
            onTop.addDot(*pixel, dot.ink.width + 1.5, glm::vec4(channelsOf(0x14181E), 1) * dot.ink.opacity);
            onTop.addDot(*pixel, dot.ink.width, glm::vec4(channelsOf(dot.ink.color), 1) * dot.ink.opacity);
        }
    }
    if (frame.options.axisGizmo)
        addAxisGizmo(onTop, frame.camera);
    flat_.draw(amongBlocks, renderView.window, true);
    flat_.draw(onTop, renderView.window, false);
}

} // namespace hw
