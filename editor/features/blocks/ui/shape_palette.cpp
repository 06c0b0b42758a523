#include "editor/features/blocks/ui/shape_palette.h"

#include "core/edit/long_slope.h"
#include "core/report/display_names.h"
#include "editor/features/blocks/shape_choice.h"
#include "editor/shell/block_pictures.h"
#include "editor/shell/icons.h"
#include "editor/shell/plain_label.h"
#include "editor/tools/tool_input.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QScreen>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace hw {
namespace {

Shape shapeOfTile(const QListWidgetItem& tile) {
    return static_cast<Shape>(tile.data(Qt::UserRole).toInt());
}

constexpr QSize shapeTileSize(64, 64);

/// A view of icons highlights only the text of the current one, and these have none.
class ShapeTileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->showDecorationSelected = true;
    }
};

} // namespace

ShapePalette::ShapePalette(ShapeChoice& choice, CatalogPtr catalog, Block sample, QWidget* parent)
    : QFrame(parent, Qt::Popup), choice_(choice), catalog_(std::move(catalog)), sample_(sample),
      families_(new QListWidget), shapes_(new QListWidget), name_(plainLabel("shapeName")) {
    setAttribute(Qt::WA_DeleteOnClose);
    // Else a click on the button that opened it would close it and open it again.
    setAttribute(Qt::WA_NoMouseReplay);
    setFrameShape(StyledPanel);
    setAccessibleName(tr("Shapes"));

    families_->setObjectName("shapeFamilies");
    families_->setAccessibleName(tr("Families of shapes"));
    families_->setIconSize({28, 28});
    families_->setSizeAdjustPolicy(QListWidget::AdjustToContents);
    families_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (const std::vector<Shape> recent = choice.recent(); !recent.empty())
        addGroup(tr("Recent"), icon("recent"), recent);
    for (const ShapeFamily family : choice.families()) {
        const std::vector<Shape> shapes = choice.shapesIn(family);
        // The first piece of a shallow corner is too small to stand for its family.
        const auto large =
            std::ranges::find_if(shapes, [](Shape shape) { return solidOf(shape, {}).volume() > 0.15; });
        const Shape emblem = large == shapes.end() ? shapes.front() : *large;
        addGroup(displayName(family), shapeIcon(catalog_, sample_.withShape(emblem)), shapes);
    }

    shapes_->setObjectName("shapes");
    shapes_->setAccessibleName(tr("Shapes"));
    shapes_->setViewMode(QListView::IconMode);
    shapes_->setMovement(QListView::Static);
    shapes_->setResizeMode(QListView::Adjust);
    shapes_->setIconSize(shapeTileSize.shrunkBy({4, 4, 4, 4}));
    shapes_->setMouseTracking(true);
    shapes_->setItemDelegate(new ShapeTileDelegate(shapes_));
    constexpr int columns = 6;
    shapes_->setFixedWidth(columns * shapeTileSize.width() +
                           shapes_->verticalScrollBar()->sizeHint().width() + 2 * shapes_->frameWidth() + 2);
    name_->setWordWrap(false);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(families_, 0, 0);
    layout->addWidget(shapes_, 0, 1);
    layout->addWidget(name_, 1, 0, 1, 2);

    connect(families_, &QListWidget::currentRowChanged, this, &ShapePalette::showGroup);
    connect(shapes_, &QListWidget::currentItemChanged, this, &ShapePalette::showName);
    connect(shapes_, &QListWidget::itemEntered, shapes_,
            qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(shapes_, &QListWidget::itemClicked, this, &ShapePalette::chooseItem);
    families_->installEventFilter(this);
    shapes_->installEventFilter(this);
    for (int row = families_->count() - 1; families_->currentRow() < 0; --row)
        if (row == 0 || std::ranges::count(groups_[row], choice.current()) > 0)
            families_->setCurrentRow(row);
}

void ShapePalette::popUp(const QPoint& corner) {
    adjustSize();
    const QRect room = parentWidget()->screen()->availableGeometry();
    move(std::max(room.left(), std::min(corner.x(), room.right()) - width()),
         std::max(room.top(), std::min(corner.y(), room.bottom() - height())));
    show();
    shapes_->setFocus();
}

bool ShapePalette::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (isReturnKey(key))
        chooseItem(shapes_->currentItem());
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        families_->setCurrentRow(std::clamp(families_->currentRow() + (key == Qt::Key_PageUp ? -1 : 1), 0,
                                            families_->count() - 1));
    else if (key == Qt::Key_Right && watched == families_)
        shapes_->setFocus();
    else
        return false;
    return true;
}

void ShapePalette::addGroup(const QString& name, const QIcon& picture, std::vector<Shape> shapes) {
    new QListWidgetItem(picture, name, families_);
    groups_.push_back(std::move(shapes));
}

void ShapePalette::showGroup(int row) {
    if (row < 0)
        return;
    shapes_->clear();
    for (const Shape shape : groups_[row]) {
        auto* tile = new QListWidgetItem(shapes_);
        tile->setIcon(shapeIcon(catalog_, sample_.withShape(shape)));
        tile->setToolTip(displayName(shape));
        tile->setData(Qt::AccessibleTextRole, displayName(shape));
        tile->setData(Qt::UserRole, indexOf(shape));
        tile->setSizeHint(shapeTileSize);
        if (shapes_->count() == 1 || shape == choice_.current())
            shapes_->setCurrentItem(tile);
    }
}

void ShapePalette::showName(const QListWidgetItem* item) {
    if (!item)
        return;
    const Shape shape = shapeOfTile(*item);
    name_->setText(slopePiecesOf(shape).empty()
                       ? displayName(shape)
                       : tr("%1 · A drag with Place lays the whole slope").arg(displayName(shape)));
}

void ShapePalette::chooseItem(const QListWidgetItem* item) {
    if (item)
        choice_.choose(shapeOfTile(*item));
    close();
}

} // namespace hw
