#include "editor/features/blocks/shape_choice.h"

#include "editor/document/document.h"
#include "editor/tools/tool_settings.h"

#include <QSettings>

#include <set>

namespace hw {
namespace {

constexpr const char* recentShapesKey = "blocks/recentShapes";
constexpr std::size_t maxRecentShapes = 12;

template <class List, class Value>
bool isAmong(const List& list, Value value) {
    return std::ranges::find(list, value) != list.end();
}

template <class Value>
Value steppedFrom(const std::vector<Value>& ring, Value value, int step) {
    const auto size = std::ssize(ring);
    return ring[(std::ranges::find(ring, value) - ring.begin() + step + size) % size];
}

} // namespace

ShapeChoice::ShapeChoice(Document& document, ToolSettings& settings)
    : document_(document), settings_(settings) {
    for (const QString& name : QSettings().value(recentShapesKey).toStringList())
        if (const Shape shape = shapeNamed(name.toStdString()).value_or(Shape::Cube);
            shape != Shape::Cube && !isAmong(recent_, shape))
            recent_.push_back(shape);
    connect(&settings, &ToolSettings::changed, this, &ShapeChoice::follow);
    connect(&document, &Document::wasReset, this, &ShapeChoice::follow);
    connect(&document, &Document::committed, this, [this](const ShipChange& change) {
        beforeSteps_.reset();
        if (change.before.shapeSet != change.after.shapeSet)
            follow();
    });
    follow();
}

Shape ShapeChoice::current() const {
    return settings_.options().block.shape();
}

bool ShapeChoice::hasShapes() const {
    return document_.ship().typeOf(settings_.options().block).allShapes;
}

std::vector<ShapeFamily> ShapeChoice::families() const {
    std::set<ShapeFamily> found;
    for (const Shape shape : shapesOf(document_.ship().shapeSet))
        found.insert(familyOf(shape));
    return {found.begin(), found.end()};
}

std::vector<Shape> ShapeChoice::shapesIn(ShapeFamily family) const {
    std::vector<Shape> shapes;
    for (const Shape shape : shapesOf(document_.ship().shapeSet))
        if (familyOf(shape) == family)
            shapes.push_back(shape);
    return shapes;
}

std::vector<Shape> ShapeChoice::recent() const {
    std::vector<Shape> shapes = recent_;
    std::erase_if(shapes, [&](Shape shape) { return !isIn(document_.ship().shapeSet, shape); });
    return shapes;
}

void ShapeChoice::choose(Shape shape) {
    beforeSteps_.reset();
    settings_.update([&](ToolOptions& options) {
        options.block = options.block.withShape(shape);
        options.fitsNeighbors = true;
    });
}

void ShapeChoice::stepInFamily(int step) {
    stepTo(steppedFrom(shapesIn(familyOf(current())), current(), step));
}

void ShapeChoice::stepFamily(int step) {
    stepTo(shapesIn(steppedFrom(families(), familyOf(current()), step)).front());
}

void ShapeChoice::stepTo(Shape shape) {
    if (shape == current())
        return;
    const std::vector<Shape> before = beforeSteps_.value_or(recent_);
    recent_ = before;
    choose(shape);
    beforeSteps_ = before;
}

void ShapeChoice::follow() {
    if (const Shape shape = current(); std::exchange(followed_, shape) != shape) {
        beforeSteps_.reset();
        if (shape != Shape::Cube) {
            std::erase(recent_, shape);
            recent_.insert(recent_.begin(), shape);
        }
        recent_.resize(std::min(recent_.size(), maxRecentShapes));
        QStringList names;
        for (const Shape used : recent_)
            names << QString::fromUtf8(nameOf(used));
        QSettings().setValue(recentShapesKey, names);
    }
    updateRow();
    emit changed();
}

void ShapeChoice::updateRow() {
    std::vector<Shape> wanted = recent();
    wanted.insert(wanted.begin(), Shape::Cube);
    for (const Shape shape : basicShapes)
        if (!isAmong(wanted, shape))
            wanted.push_back(shape);
    wanted.resize(row_.size());
    for (Shape& slot : row_)
        if (!isAmong(wanted, slot))
            slot = *std::ranges::find_if(wanted, [&](Shape shape) { return !isAmong(row_, shape); });
}

} // namespace hw
