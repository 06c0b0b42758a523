#pragma once

#include "core/model/shapes/shape.h"

#include <QObject>

#include <vector>

namespace hw {

class Document;
class ToolSettings;

/// The shapes that the open ship offers, the chosen one, and those chosen lately, which are remembered.
class ShapeChoice : public QObject {
    Q_OBJECT

public:
    using Row = std::array<Shape, 4>;

    ShapeChoice(Document& document, ToolSettings& settings);

    Shape current() const;
    /// False while the chosen type comes as a cube alone.
    bool hasShapes() const;

    // These hold only what the ship's shape set allows.

    std::vector<ShapeFamily> families() const;
    std::vector<Shape> shapesIn(ShapeFamily family) const;
    /// The latest first. The cube is always at hand, so it is not among them.
    std::vector<Shape> recent() const;
    /// The cube and the latest shapes. Each keeps its place for as long as it is in the row.
    const Row& row() const { return row_; }

    void choose(Shape shape);
    // `step` is 1 or -1, and the last is followed by the first.
    void stepInFamily(int step);
    void stepFamily(int step);

signals:
    /// The chosen block or the row may differ.
    void changed();

private:
    void stepTo(Shape shape);
    void follow();
    void updateRow();

    Document& document_;
    ToolSettings& settings_;
    std::vector<Shape> recent_;
    /// The list before a run of steps, so that the shapes which it only passes do not stay in it.
    std::optional<std::vector<Shape>> beforeSteps_;
    Shape followed_ = Shape::Cube;
    Row row_ = basicShapes;
};

} // namespace hw
