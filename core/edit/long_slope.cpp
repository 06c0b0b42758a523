#include "core/edit/long_slope.h"

#include "core/edit/stretch.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"

namespace hw {

std::span<const Shape> slopePiecesOf(Shape shape) {
    static const auto slopes = [] {
        const auto named = [](std::initializer_list<std::string_view> names) {
            std::vector<Shape> pieces;
            for (const std::string_view name : names)
                pieces.push_back(shapeNamed(name).value());
            return pieces;
        };
        return std::array{named({"slope-2x1-tip", "slope-2x1-base"}),
                          named({"slope-3x1-1", "slope-3x1-2", "slope-3x1-3"}),
                          named({"slope-4x1-1", "slope-4x1-2", "slope-4x1-3", "slope-4x1-4"})};
    }();
    for (const std::vector<Shape>& pieces : slopes)
        if (std::ranges::count(pieces, shape) > 0)
            return pieces;
    return {};
}

int LongSlope::height() const {
    return base.size()[axisOf(thinEnd)] / static_cast<int>(slopePiecesOf(block.shape()).size());
}

Box LongSlope::bounds() const {
    return base.united(base.translated(vectorOf(up) * (height() - 1)));
}

double LongSlope::cellCount() const {
    return static_cast<double>(base.volume()) * (height() + 1) / 2;
}

Octree blocksOf(const LongSlope& slope, const Catalog& catalog, Progress progress) {
    requireInWorld(slope.bounds());
    requireWithinLimits(slope.cellCount(), 0);
    const std::span<const Shape> pieces = slopePiecesOf(slope.block.shape());
    // In the default orientation, the thin end of every piece is aft.
    const Orientation orientation = Orientation::from(opposite(slope.thinEnd), slope.up).value();
    const Block cube = catalog.normalized(slope.block.withShape(Shape::Cube));
    const int along = axisOf(slope.thinEnd);
    const int length = slope.base.size()[along];
    const auto run = static_cast<int>(pieces.size());

    Cell foot = slope.base.min;
    foot[along] = (isPositive(slope.thinEnd) ? slope.base.max : slope.base.min)[along];
    OctreeBuilder builder;
    for (int step = 0; step < length; ++step, foot -= vectorOf(slope.thinEnd)) {
        progress.report(0.5 * step / length);
        for (int level = 0; level < step / run; ++level)
            builder.set(foot + vectorOf(slope.up) * level, cube);
        builder.set(foot + vectorOf(slope.up) * (step / run),
                    catalog.normalized(slope.block.withPose({pieces[step % run], orientation})));
    }
    const Octree profile = builder.finish();
    const int across = 3 - along - axisOf(slope.up);
    return overlaid(profile, extruded(profile, catalog, ShapeSet::All, directionAlong(across, true),
                                      slope.base.size()[across] - 1, progress.stage(0.5, 1)));
}

} // namespace hw
