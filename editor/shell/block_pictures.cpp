#include "editor/shell/block_pictures.h"

#include "core/model/octree_builder.h"
#include "render/picture.h"

#include <QIconEngine>
#include <QPainter>

namespace hw {
namespace {

class BlockIconEngine : public QIconEngine {
public:
    BlockIconEngine(CatalogPtr catalog, Block block) : catalog_(std::move(catalog)), block_(block) {}

    QIconEngine* clone() const override { return new BlockIconEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        if (drawn_.size() != size && !size.isEmpty()) {
            OctreeBuilder builder;
            builder.setWhole(Cell(0), catalog_->normalized(block_), catalog_->extentOf(block_));
            PictureOptions options;
            options.size = size;
            options.backdrop = Backdrop::Transparent;
            drawn_ = QPixmap::fromImage(renderPicture(Ship(catalog_, builder.finish()), options));
        }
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
    QPixmap drawn_;
};

} // namespace

QIcon blockIcon(CatalogPtr catalog, Block block) {
    return QIcon(new BlockIconEngine(std::move(catalog), block));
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
