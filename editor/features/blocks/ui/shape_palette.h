#pragma once

#include "core/model/catalog.h"

#include <QFrame>

class QLabel;
class QListWidget;
class QListWidgetItem;

namespace hw {

class ShapeChoice;

/// A popup with the families of shapes on its left, and pictures of one family's shapes on its right.
class ShapePalette : public QFrame {
    Q_OBJECT

public:
    /// The pictures have the type and colour of `sample`. It deletes itself as it closes.
    ShapePalette(ShapeChoice& choice, CatalogPtr catalog, Block sample, QWidget* parent);

    /// With its top right corner at `corner`, as far as the screen allows.
    void popUp(const QPoint& corner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // QFrame has a Shape of its own.
    using Shape = hw::Shape;

    void addGroup(const QString& name, const QIcon& picture, std::vector<Shape> shapes);
    void showGroup(int row);
    void showName(const QListWidgetItem* item);
    void chooseItem(const QListWidgetItem* item);

    ShapeChoice& choice_;
    CatalogPtr catalog_;
    Block sample_;
    /// By row of `families_`.
    std::vector<std::vector<Shape>> groups_;
    QListWidget* families_;
    QListWidget* shapes_;
    QLabel* name_;
};

} // namespace hw
