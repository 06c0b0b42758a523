#include "core/model/shapes/shape_table.h"

#include <functional>
#include <string>

namespace hw {
namespace {

using namespace polyhedra;
using enum ShapeFamily;

// A panel is about a twelfth of a cell thick, as far as the cell allows.
Polyhedron slopedPanel(int fromX, int toX) {
    return prism(fromX, toX, {{0, 0}, {0, 3}, {45, 48}, {48, 48}, {48, 45}, {3, 0}});
}
Polyhedron basePanel(int fromX, int toX) {
    return prism(fromX, toX, {{0, 0}, {48, 24}, {48, 28}, {0, 4}});
}
Polyhedron tipPanel(int fromX, int toX) {
    return prism(fromX, toX, {{0, 24}, {48, 48}, {40, 48}, {0, 28}});
}

struct ShapeRow {
    /// The second of two mirror twins follows the first, and its name ends in "-mirrored" or "-left".
    std::string name;
    ShapeFamily family;
    std::function<Polyhedron()> make;
};

constexpr std::size_t gameShapeCount = 58;

/// The armour of Space Engineers, in the game's default orientations.
std::vector<ShapeRow> gameShapes() {
    // clang-format off
    return {
    {"cube", Block, [] { return hull("000 002 020 022 200 202 220 222"); }},
    {"slope", Slope, [] { return hull("000 002 020 200 202 220"); }},
    {"corner", Corner, [] { return hull("000 200 202 220"); }},
    {"inverse-corner", Corner, [] { return hull("000 002 020 022 202 220 222"); }},
    {"half-block", Block, [] { return hull("000 001 020 021 200 201 220 221"); }},
    {"half-slope", Slope, [] { return hull("000 001 010 200 201 210"); }},
    {"slope-2x1-base", Slope2x1, [] { return hull("000 002 012 020 200 202 212 220"); }},
    {"slope-2x1-tip", Slope2x1, [] { return hull("000 002 010 200 202 210"); }},
    {"corner-2x1-base", Corner2x1, [] { return hull("000 002 020 200 201 210"); }},
    {"corner-2x1-tip", Corner2x1, [] { return hull("100 200 202 210"); }},
    {"inverse-corner-2x1-base", Corner2x1, [] { return hull("000 002 020 022 100 202 210 220 222"); }},
    {"inverse-corner-2x1-tip", Corner2x1, [] { return hull("000 002 020 022 102 212 220 222"); }},
    {"corner-square", Corner, [] { return hull("000 002 020 200 202"); }},
    {"corner-square-inverted", Corner, [] { return roof({48, 48, 0, 48}, 0); }},
    {"half-corner", Corner, [] { return hull("000 002 010 012 200 210"); }},
    {"half-slope-corner", Corner, [] { return hull("102 201 202 212"); }},
    {"half-slope-corner-inverted", Corner, [] { return hull("000 002 010 021 022 120 200 202 220 222"); }},
    {"half-slope-inverted", Slope, [] { return hull("000 002 020 022 120 122 200 202 210 212"); }},
    {"half-sloped-corner", Corner2x1, [] { return hull("000 002 012 020 200 210"); }},
    {"half-sloped-corner-base", Corner2x1, [] { return hull("000 002 010 012 200 202 210"); }},
    {"sloped-corner", Corner2x1, [] { return hull("000 002 012 020 200 202 210"); }},
    {"sloped-corner-base", Corner2x1, [] { return hull("000 002 012 020 200 202 220 222"); }},
    {"sloped-corner-tip", Corner2x1, [] { return hull("000 002 012 202"); }},
    {"raised-sloped-corner", Corner2x1, [] { return roof({48, 24, 24, 24}, 1); }},
    {"square-sloped-corner-base", Corner2x1, [] { return hull("000 002 012 020 200 202 210 212"); }},
    {"square-sloped-corner-tip", Corner2x1, [] { return hull("000 002 010 200 202"); }},
    {"square-sloped-corner-tip-inverted", Corner2x1, [] { return roof({24, 24, 0, 24}, 0); }},
    {"slope-transition", Transition, [] { return hull("000 002 020 200 202 210"); }},
    {"slope-transition-mirrored", Transition, [] { return hull("000 002 022 200 202 212"); }},
    {"slope-transition-base", Transition, [] { return hull("000 002 012 020 200 202 220"); }},
    {"slope-transition-base-mirrored", Transition, [] { return hull("000 002 010 022 200 202 222"); }},
    {"slope-transition-tip", Transition, [] { return hull("000 002 010 200 201 210"); }},
    {"slope-transition-tip-mirrored", Transition, [] { return hull("000 002 012 201 202 212"); }},
    {"round-slope", Round, [] { return prism(0, 48, quarterDisc()); }},
    {"round-corner", Round, [] { return mapped(roundCorner(), AxisMap::mirror(0)); }},
    {"round-inverse-corner", Round, [] { return mapped(roundInverseCorner(), AxisMap::quarterTurns(0, 2)); }},
    {"panel", Panel, [] { return prism(44, 48, {{0, 0}, {48, 0}, {48, 48}, {0, 48}}); }},
    {"panel-center", Panel, [] { return prism(22, 26, {{0, 0}, {48, 0}, {48, 48}, {0, 48}}); }},
    {"panel-half", Panel, [] { return prism(44, 48, {{0, 0}, {24, 0}, {24, 48}, {0, 48}}); }},
    {"panel-half-center", Panel, [] { return prism(22, 26, {{0, 0}, {24, 0}, {24, 48}, {0, 48}}); }},
    {"panel-quarter", Panel, [] { return prism(24, 48, {{0, 44}, {24, 44}, {24, 48}, {0, 48}}); }},
    {"panel-side", Panel, [] { return prism(44, 48, {{0, 0}, {48, 0}, {0, 48}}); }},
    {"panel-slope", Panel, [] { return slopedPanel(0, 48); }},
    {"panel-half-slope", Panel, [] { return slopedPanel(24, 48); }},
    {"panel-2x1-base", Panel, [] { return basePanel(0, 48); }},
    {"panel-2x1-tip", Panel, [] { return tipPanel(0, 48); }},
    {"panel-2x1-side-base", Panel, [] { return prism(44, 48, {{0, 0}, {48, 24}, {48, 48}, {0, 48}}); }},
    {"panel-2x1-side-base-mirrored", Panel, [] { return prism(0, 4, {{0, 0}, {48, 24}, {48, 48}, {0, 48}}); }},
    {"panel-2x1-side-tip", Panel, [] { return prism(44, 48, {{0, 24}, {48, 48}, {0, 48}}); }},
    {"panel-2x1-side-tip-mirrored", Panel, [] { return prism(0, 4, {{0, 24}, {48, 48}, {0, 48}}); }},
    {"panel-2x1-half-base-right", Panel, [] { return basePanel(24, 48); }},
    {"panel-2x1-half-base-left", Panel, [] { return basePanel(0, 24); }},
    {"panel-2x1-half-tip-right", Panel, [] { return tipPanel(24, 48); }},
    {"panel-2x1-half-tip-left", Panel, [] { return tipPanel(0, 24); }},
    {"panel-round", Panel, [] { return mapped(tubeShell(), {{Direction::Aft, Direction::Up, Direction::Port}}); }},
    {"panel-round-corner", Panel, [] { return mapped(roundCornerShell(), AxisMap::mirror(0)); }},
    {"panel-round-face", Panel, [] { return prism(0, 4, quarterDisc()); }},
    {"panel-round-inverted-corner", Panel, [] { return mapped(roundInverseCornerShell(), AxisMap::mirror(0)); }},
    };
    // clang-format on
}

void addTwins(std::vector<ShapeRow>& rows, const ShapeRow& row) {
    rows.push_back(row);
    rows.push_back({row.name + "-mirrored", row.family,
                    [make = row.make] { return mapped(make(), AxisMap::mirror(0)); }});
}

std::string pieceName(const std::string& name, int piece) {
    return name + '-' + std::to_string(piece);
}

/// The pieces of one plane, numbered from the smallest. Each lies a cell farther along its shallowest axis.
void addPlane(std::vector<ShapeRow>& rows, const std::string& name, ShapeFamily family,
              const glm::ivec3& normal) {
    const bool handed = normal.x != 0 && normal.x != normal.y && normal.x != normal.z;
    for (int piece = 1; piece < normal.x + normal.y + normal.z; ++piece) {
        const ShapeRow row{pieceName(name, piece), family, [=] { return cut(normal, piece * latticeSteps); }};
        handed ? addTwins(rows, row) : rows.push_back(row);
    }
}

/// Where two slopes of one in `run` meet at a right angle: in a ridge, or in a valley.
void addSquareCorners(std::vector<ShapeRow>& rows, const std::string& size, ShapeFamily family, int run) {
    for (const bool valley : {false, true}) {
        for (int piece = 1; piece <= run; ++piece) {
            const int high = piece * latticeSteps / run;
            const int low = high - latticeSteps / run;
            const int middle = valley ? high : low;
            rows.push_back({pieceName((valley ? "inverse-square-corner-" : "square-corner-") + size, piece),
                            family, [=] {
                                return roof({high, middle, low, middle}, 0);
                            }});
        }
    }
}

/// Where a sloped corner's plane meets a flat top, or a flat floor, along the cell's diagonal.
void addFoldedCorners4x1(std::vector<ShapeRow>& rows) {
    // At the cell's full height, the bevelled one is the last sloped corner.
    for (int high = 12; high < 48; high += 12)
        rows.push_back({pieceName("bevelled-corner-4x1", high / 12), Corner4x1, [=] {
                            return roof({high, high, high - 12, high}, 1);
                        }});
    for (int low = 12; low < 48; low += 12)
        rows.push_back({pieceName("raised-sloped-corner-4x1", low / 12), Corner4x1, [=] {
                            return roof({low + 12, low, low, low}, 1);
                        }});
}

/// A slope of one in two on one side, and of one in four on the other. They meet at their low or their high
/// ends.
void addSlopeTransitions4x1(std::vector<ShapeRow>& rows) {
    for (int low = 0; low <= 24; low += 12)
        addTwins(rows, {pieceName("slope-transition-4x1", low / 12 + 1), Transition, [=] {
                            return roof({low + 24, low + 12, low, low}, 0);
                        }});
    for (int low = 0; low <= 24; low += 12)
        addTwins(rows, {pieceName("slope-transition-base-4x1", low / 12 + 1), Transition, [=] {
                            return roof({low + 24, low + 24, low, low + 12}, 1);
                        }});
}

/// These let a surface run on from a quarter's height, and finish the edges of half blocks.
std::vector<ShapeRow> fillerShapes() {
    // clang-format off
    std::vector<ShapeRow> rows{
    {"quarter-block", Block, [] { return cut({0, 0, 1}, 12); }},
    {"three-quarter-block", Block, [] { return cut({0, 0, 1}, 36); }},
    {"beam", Block, [] { return prism(0, 48, {{0, 0}, {24, 0}, {24, 24}, {0, 24}}); }},
    {"middle-corner", Corner, [] { return cut({1, 1, 1}, 72); }},
    {"quarter-slope", Slope, [] { return cut({0, 1, 1}, 12); }},
    {"three-quarter-slope", Slope, [] { return cut({0, 1, 1}, 36); }},
    {"three-quarter-slope-inverted", Slope, [] { return cut({0, 1, 1}, 60); }},
    {"quarter-slope-inverted", Slope, [] { return cut({0, 1, 1}, 84); }},
    {"half-slope-narrow", Slope, [] { return prism(0, 24, {{0, 0}, {24, 0}, {0, 24}}); }},
    {"half-slope-2x1", Transition, [] { return cut({0, 2, 1}, 24); }},
    {"slope-2x1-middle", Transition, [] { return cut({0, 2, 1}, 72); }},
    {"half-slope-2x1-inverted", Transition, [] { return cut({0, 2, 1}, 120); }}};
    // clang-format on
    addTwins(rows, {"slope-2x1-base-narrow", Slope2x1, [] {
                        return prism(0, 24, {{0, 0}, {48, 0}, {24, 48}, {0, 48}});
                    }});
    addTwins(rows, {"slope-2x1-tip-narrow", Slope2x1, [] {
                        return prism(0, 24, {{0, 0}, {24, 0}, {0, 48}});
                    }});
    return rows;
}

/// A shape's place here is its number in files: add new ones at the end.
std::vector<ShapeRow> makeRows() {
    std::vector<ShapeRow> rows = gameShapes();
    addPlane(rows, "slope-3x1", Slope3x1, {0, 3, 1});
    addPlane(rows, "slope-4x1", Slope4x1, {0, 4, 1});
    addPlane(rows, "corner-3x1", Corner3x1, {3, 3, 1});
    addPlane(rows, "corner-4x1", Corner4x1, {4, 4, 1});
    addPlane(rows, "sloped-corner-3x1", Corner3x1, {1, 3, 1});
    addPlane(rows, "sloped-corner-4x1", Corner4x1, {1, 4, 1});
    addSquareCorners(rows, "3x1", Corner3x1, 3);
    addSquareCorners(rows, "4x1", Corner4x1, 4);
    addFoldedCorners4x1(rows);
    addSlopeTransitions4x1(rows);
    addPlane(rows, "transition-4x1", Transition, {2, 4, 1});
    addPlane(rows, "transition-3x1", Transition, {2, 3, 1});
    std::ranges::move(fillerShapes(), std::back_inserter(rows));
    return rows;
}

const std::vector<ShapeRow>& shapeRows() {
    static const std::vector<ShapeRow> rows = makeRows();
    return rows;
}

bool isSecondTwin(std::size_t index) {
    const std::vector<ShapeRow>& rows = shapeRows();
    return index < rows.size() &&
           (rows[index].name.ends_with("-mirrored") || rows[index].name.ends_with("-left"));
}

} // namespace

std::span<const Shape> allShapes() {
    static constexpr auto numbers = [] {
        std::array<Shape, maxShapes> shapes{};
        for (int i = 0; i < maxShapes; ++i)
            shapes[i] = static_cast<Shape>(i);
        return shapes;
    }();
    return {numbers.data(), shapeRows().size()};
}

std::string_view nameOf(Shape shape) {
    return shapeRows()[indexOf(shape)].name;
}

std::optional<Shape> shapeNamed(std::string_view name) {
    for (const Shape shape : allShapes())
        if (nameOf(shape) == name)
            return shape;
    return std::nullopt;
}

ShapeFamily familyOf(Shape shape) {
    return shapeRows()[indexOf(shape)].family;
}

std::string_view nameOf(ShapeSet set) {
    return set == ShapeSet::Basic ? "basic" : set == ShapeSet::SpaceEngineers ? "space-engineers" : "all";
}

std::span<const Shape> shapesOf(ShapeSet set) {
    if (set == ShapeSet::All)
        return allShapes();
    return allShapes().first(set == ShapeSet::Basic ? basicShapes.size() : gameShapeCount);
}

Shape twinOf(Shape shape) {
    const int index = indexOf(shape);
    return static_cast<Shape>(isSecondTwin(index) ? index - 1 : isSecondTwin(index + 1) ? index + 1 : index);
}

Polyhedron polyhedronOf(Shape shape) {
    return shapeRows()[indexOf(shape)].make();
}

} // namespace hw
