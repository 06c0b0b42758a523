#include "editor/shell/block_pictures.h"

#include "core/model/octree_builder.h"
#include "editor/shell/icons.h"
#include "render/picture.h"

#include <QPainter>

#include <glm/geometric.hpp>

namespace hw {
namespace {

/// How much of the picture the faces within the cell take.
double innerAreaSeen(const Solid& solid, const Camera& camera) {
    double seen = 0;
    for (const SolidFace& face : solid.faces) {
        glm::dvec3 area(0);
        for (std::size_t i = 2; i < face.corners.size() && !face.side; ++i)
            area += glm::cross(glm::dvec3(face.corners[i - 1] - face.corners[0]),
                               glm::dvec3(face.corners[i] - face.corners[0]));
        seen += std::max(0.0, -glm::dot(area, camera.forward()));
    }
    return seen;
}

/// A shape stays upright unless that hides its inner faces, so that the pieces of a slope lie alike.
Orientation tellingTurn(Shape shape, const Camera& camera) {
    Orientation best;
    double most = 0;
    for (int index = 0; index < Orientation::count; ++index) {
        const Orientation turn = Orientation::fromIndex(index);
        const double seen =
            innerAreaSeen(solidOf(shape, turn), camera) * (turn.up() == Direction::Up ? 2 : 1);
        if (seen > most) {
            most = seen;
            best = turn;
        }
    }
    return best;
}

/// The floor and the far walls of the cell, which give a small piece its size and place.
void drawCellBehind(QImage& picture, const Camera& camera) {
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.setPen(QPen(QColor(140, 148, 160, 120), std::max(1.0, picture.width() / 56.0)));
    for (const SolidFace& face : solidOf(Pose()).faces) {
        QPolygonF outline;
        for (const glm::ivec3& corner : face.corners) {
            const glm::dvec2 pixel =
                camera.project(glm::dvec3(corner) / double{latticeSteps}).value_or(glm::dvec2(0));
            outline << QPointF(pixel.x, pixel.y);
        }
        if (glm::dot(glm::dvec3(face.normal), camera.forward()) > 0)
            painter.drawPolygon(outline);
    }
}

QImage blockPicture(const CatalogPtr& catalog, Block block, bool turned, const QSize& size) {
    PictureOptions options;
    options.size = size;
    options.backdrop = Backdrop::Transparent;
    if (block.shape() != Shape::Cube) {
        Camera& camera = options.camera.emplace();
        camera.setViewportSize({size.width(), size.height()});
        camera.setProjection(Projection::Orthographic);
        // Turned towards one side of the diagonal and seen from the other, a slope shows its profile too.
        constexpr double offDiagonal = 0.15;
        camera.setAngles(camera.yaw() + offDiagonal, camera.pitch());
        if (turned)
            block = block.withOrientation(tellingTurn(block.shape(), camera));
        camera.setAngles(camera.yaw() - 2 * offDiagonal, camera.pitch() - 0.08);
        camera.frame(Box::of(Cell(0)));
    }
    OctreeBuilder builder;
    builder.setWhole(Cell(0), catalog->normalized(block), catalog->extentOf(block));
    QImage picture = renderPicture(Ship(catalog, builder.finish()), options);
    if (options.camera)
        drawCellBehind(picture, *options.camera);
    return picture;
}

class BlockIconEngine : public PixmapIconEngine {
public:
    BlockIconEngine(CatalogPtr catalog, Block block, bool turned)
        : catalog_(std::move(catalog)), block_(block), turned_(turned) {}

    QIconEngine* clone() const override { return new BlockIconEngine(*this); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        if (drawn_.size() != size && !size.isEmpty())
            drawn_ = QPixmap::fromImage(blockPicture(catalog_, block_, turned_, size));
        if (mode != QIcon::Disabled)
            return drawn_;
        QPixmap faded(size);
        faded.fill(Qt::transparent);
        QPainter painter(&faded);
        painter.setOpacity(0.25);
        painter.drawPixmap(0, 0, drawn_);
        return faded;
    }

private:
    CatalogPtr catalog_;
    Block block_;
    bool turned_;
    QPixmap drawn_;
};

} // namespace

QIcon blockIcon(CatalogPtr catalog, Block block) {
    return QIcon(new BlockIconEngine(std::move(catalog), block, false));
}

QIcon shapeIcon(CatalogPtr catalog, Block block) {
    return QIcon(new BlockIconEngine(std::move(catalog), block, true));
}

QIcon swatchIcon(Color color) {
    QPixmap swatch(64, 64);
    swatch.fill(QColor(color));
    QIcon icon(swatch);
    // Else a selected swatch would be tinted with the highlight.
    icon.addPixmap(swatch, QIcon::Selected);
    return icon;
}

} // namespace hw
