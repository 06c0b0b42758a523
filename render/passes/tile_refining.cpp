#include "render/passes/tile_refining.h"

namespace hw {

void refineTiles(Gl& gl, ScenePass& scene, StaleTiles& stale, const Tiling& tiling, const Detail& detail,
                 const Deadline& deadline) {
    constexpr std::uint64_t recordsAtOnce = 40'000;
    for (PixelRect rect = stale.next(tiling.longest); !rect.empty();) {
        const View view = tiling.viewOf(rect);
        const bool isCast =
            detail.culls && scene.distantShip().suits(view, tiling.samples, tiling.largestCastCell);
        const ScenePass::Plan plan = scene.plan(view, detail, deadline, !isCast);
        if (!plan.isComplete())
            return;
        if (detail.culls && plan.stats.load() > recordsAtOnce && stale.halved(rect) != rect) {
            rect = stale.halved(rect);
            continue;
        }
        if (!tiling.draw(rect, plan, isCast))
            return;
        finishAndCheck(gl);
        stale.markFresh(rect);
        rect = deadline.passed() ? PixelRect() : stale.next(tiling.longest);
    }
}

} // namespace hw
