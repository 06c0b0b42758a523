#include "render/scene/stale_tiles.h"

namespace hw {

void StaleTiles::reset(const glm::ivec2& pixels) {
    pixels_ = pixels;
    tiles_ = (pixels + side - 1) / side;
    stale_.assign(static_cast<std::size_t>(tiles_.x) * tiles_.y, false);
}

void StaleTiles::fill(const PixelRect& rect, bool stale) {
    if (rect.empty())
        return;
    const glm::ivec2 first = glm::max(rect.min, 0) / side;
    const glm::ivec2 end = glm::min((rect.max + side - 1) / side, tiles_);
    for (int y = first.y; y < end.y; ++y)
        for (int x = first.x; x < end.x; ++x)
            stale_[y * tiles_.x + x] = stale;
}

int StaleTiles::countIn(const PixelRect& tiles) const {
    int count = 0;
    for (int y = tiles.min.y; y < tiles.max.y; ++y)
        for (int x = tiles.min.x; x < tiles.max.x; ++x)
            count += stale_[y * tiles_.x + x] ? 1 : 0;
    return count;
}

PixelRect StaleTiles::next(int longest) const {
    const auto found = static_cast<int>(std::find(stale_.begin(), stale_.end(), true) - stale_.begin());
    if (found == std::ssize(stale_))
        return {};
    const glm::ivec2 first(found % tiles_.x, found / tiles_.x);
    PixelRect tiles{first, first + 1};
    // A rectangle has a cost of its own, so it takes in fresh tiles as long as a third of each step is stale.
    const auto growTo = [&](const PixelRect& larger) {
        const glm::ivec2 size = larger.size();
        if (larger.min.x < 0 || larger.max.x > tiles_.x || larger.max.y > tiles_.y ||
            std::max(size.x, size.y) * side > longest ||
            3 * (countIn(larger) - countIn(tiles)) < size.x * size.y - tiles.size().x * tiles.size().y)
            return false;
        tiles = larger;
        return true;
    };
    for (bool grew = true; grew;) {
        grew = growTo({tiles.min, tiles.max + glm::ivec2(1, 0)});
        grew = growTo({tiles.min, tiles.max + glm::ivec2(0, 1)}) || grew;
        grew = growTo({tiles.min - glm::ivec2(1, 0), tiles.max}) || grew;
    }
    return {tiles.min * side, glm::min(tiles.max * side, pixels_)};
}

PixelRect StaleTiles::halved(const PixelRect& rect) const {
    const glm::ivec2 tiles = (rect.size() + side - 1) / side;
    const int axis = tiles.x >= tiles.y ? 0 : 1;
    if (tiles[axis] <= 1)
        return rect;
    PixelRect first = rect;
    PixelRect second = rect;
    first.max[axis] = second.min[axis] = rect.min[axis] + tiles[axis] / 2 * side;
    return countIn({first.min / side, (first.max + side - 1) / side}) > 0 ? first : second;
}

} // namespace hw
