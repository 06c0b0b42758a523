#include "render/picture.h"

#include "core/base/parallel.h"
#include "core/model/bodies/overlaps.h"
#include "core/model/bodies/posed.h"
#include "render/shading/ray_shader.h"
#include "render/shading/sky.h"

#include <QPainter>

namespace hw {
namespace {

/// A turned grid, which smooths edges that lie close to a row or a column best.
const std::array<glm::dvec2, 4> pixelSamples{
    {{0.375, 0.125}, {0.875, 0.375}, {0.625, 0.875}, {0.125, 0.625}}};

/// Layers stay apart, as in the viewport, so that linked copies among them take no memory.
std::vector<RigidGrid> gridsOfBodies(const Ship& ship) {
    const Overlaps overlaps(ship);
    std::vector<RigidGrid> grids;
    grids.reserve(ship.bodies().size());
    for (const Body& body : ship.bodies().all())
        grids.push_back(
            {body.id, Grid(ship.catalog, overlaps.kept(body.id)), ship.bodies().node(body.id).placement});
    return grids;
}

Camera cameraFor(const std::vector<RigidGrid>& grids, const PictureOptions& options) {
    Camera camera = options.camera.value_or(Camera());
    camera.setViewportSize({options.size.width(), options.size.height()});
    if (options.camera)
        return camera;
    camera.setProjection(Projection::Orthographic);
    if (options.view)
        camera.lookFrom(*options.view);
    std::vector<FramedBlocks> framed;
    framed.reserve(grids.size());
    for (const auto& [host, grid, placement] : grids)
        framed.push_back({grid.blocks, placement, shownIn(placement, grid.blocks.bounds(), options.shown)});
    camera.frameAll(framed);
    return camera;
}

void paintSky(QImage& image, const Sky& sky) {
    const auto colorOf = [](const glm::vec4& color) {
        return QColor::fromRgbF(color.r, color.g, color.b, color.a);
    };
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QLinearGradient fade(0, 0, 0, image.height());
    fade.setStops({{0, colorOf(sky.top)}, {1, colorOf(sky.bottom)}});
    painter.fillRect(image.rect(), fade);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Sky::Star& star : sky.stars) {
        painter.setBrush(colorOf({star.color, 1}));
        painter.drawEllipse(QPointF(star.pixel.x, star.pixel.y), 0.6 * star.radius, 0.6 * star.radius);
    }
}

} // namespace

QImage renderPicture(const Ship& ship, const PictureOptions& options, Progress progress) {
    QImage image(options.size, QImage::Format_RGBA8888_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    const std::vector<RigidGrid> grids = gridsOfBodies(ship);
    const Camera camera = cameraFor(grids, options);
    paintSky(image, skyOf(options.backdrop, options.theme, camera));

    const RayShader shader(grids, options, camera);
    uchar* const bytes = image.bits();
    const auto shadeRow = [&](std::size_t row) {
        for (int x = 0; x < image.width(); ++x) {
            glm::vec4 color(0);
            for (unsigned sample = 0; sample < pixelSamples.size(); ++sample)
                color +=
                    shader.colorAlong(camera.rayAt(glm::dvec2(x, row) + pixelSamples[sample]), sample) / 4.F;
            uchar* const pixel = bytes + row * image.bytesPerLine() + std::size_t{4} * x;
            for (int channel = 0; channel < 4; ++channel)
                pixel[channel] = static_cast<uchar>(std::min(
                    color[channel] * 255 + static_cast<float>(pixel[channel]) * (1 - color.a) + 0.5F, 255.F));
        }
    };
    parallelFor(image.height(), shadeRow, progress, 64);
    image.convertTo(options.backdrop == Backdrop::Transparent ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    return image;
}

} // namespace hw
