#include "core/fit/solver/mirror_ties.h"

#include <utility>

namespace hw::fit {
namespace {

/// Quads that are split along other diagonals on the two sides differ by less than this.
constexpr int mirrorTolerance = fullFill / 6;

int distanceToImage(const Fill& own, const Fill& other, int axis) {
    Fill image;
    for (int i = 0; i < subcellCount; ++i)
        image[i] = other[mirroredSubcell(i, axis)];
    return distanceBetween(own, image);
}

enum class Match : std::uint8_t { Close, Rough, Different };

/// A site's image, or `Site::none`, and how alike the two are.
std::pair<std::uint32_t, Match> imageOfSite(const Surface& surface, const Site& site, const Mirror& mirror,
                                            Surface::Finder& finder) {
    Cell cell = site.cell;
    cell[mirror.axis] = mirror.halfCells - 1 - cell[mirror.axis];
    const std::uint32_t number = finder.at(cell);
    if (number == Site::none) {
        const int there = surface.around.get(cell) ? fullFill : 0;
        const bool differs = std::abs(totalOf(site.fill) - there) > mirrorTolerance || site.hasThinPart;
        return {number, differs ? Match::Different : Match::Rough};
    }
    const Site& image = surface.sites[number];
    const int distance = distanceToImage(site.fill, image.fill, mirror.axis);
    if (distance > mirrorTolerance || std::popcount(site.wholeSides) != std::popcount(image.wholeSides))
        return {number, Match::Different};
    // An aerial has next to no volume, and yet it becomes blocks.
    if (site.hasThinPart && totalOf(image.fill) == 0)
        return {number, Match::Different};
    return {number, distance > mirrorTolerance / 4 ? Match::Rough : Match::Close};
}

bool isMostlySymmetric(const Surface& surface, const Mirror& mirror) {
    Surface::Finder finder(surface);
    int margin = 0;
    for (std::size_t i = 0; i < surface.sites.size(); i += surface.sites.size() / 2000 + 1)
        margin += imageOfSite(surface, surface.sites[i], mirror, finder).second == Match::Close ? 1 : -3;
    return margin > 0;
}

/// For each site, its image or `Site::none`. Empty if the source is not symmetric on the whole.
std::vector<std::uint32_t> imagesAcross(const Surface& surface, const Mirror& mirror) {
    if (!mirror.forced && !isMostlySymmetric(surface, mirror))
        return {};
    std::vector<std::uint32_t> images(surface.sites.size());
    std::vector<Match> matches(images.size());
    surface.forEachSite([&](std::uint32_t number, Surface::Finder& finder) {
        std::tie(images[number], matches[number]) =
            imageOfSite(surface, surface.sites[number], mirror, finder);
    });
    if (mirror.forced)
        return images;
    // A feature of one side needs some room around it.
    const auto untie = [&](std::uint32_t number) {
        if (number != Site::none && images[number] != Site::none)
            images[std::exchange(images[number], Site::none)] = Site::none;
    };
    for (std::uint32_t number = 0; number < images.size(); ++number) {
        if (matches[number] == Match::Different) {
            untie(number);
            std::ranges::for_each(surface.sites[number].neighbors, untie);
        }
    }
    return images;
}

} // namespace

std::vector<Mirror> mirrorsThrough(const Box& cells) {
    const glm::ivec3 middle = cells.min + cells.max + 1;
    return {{0, middle.x}, {1, middle.y}, {2, middle.z}};
}

MirrorTies::MirrorTies(const Surface& surface, const std::vector<Mirror>& mirrors) : surface_(surface) {
    for (const Mirror& mirror : mirrors)
        if (images_[mirror.axis].empty())
            images_[mirror.axis] = imagesAcross(surface, mirror);
}

bool MirrorTies::follows(std::uint32_t site) const {
    for (int axis = 0; axis < 3; ++axis)
        if (const std::uint32_t image = imageOf(site, axis);
            image != Site::none && surface_.sites[image].cell[axis] > surface_.sites[site].cell[axis])
            return true;
    return false;
}

bool MirrorTies::isLopsided(std::uint32_t site) const {
    return std::ranges::any_of(images_, [&](const std::vector<std::uint32_t>& images) {
        return !images.empty() && images[site] == Site::none;
    });
}

std::vector<std::pair<std::uint32_t, Label>> MirrorTies::imagesOf(std::uint32_t site, Label label,
                                                                  const PoseLibrary& library) const {
    std::vector<std::pair<std::uint32_t, Label>> found{{site, label}};
    for (std::size_t i = 0; i < found.size(); ++i) {
        for (int axis = 0; axis < 3; ++axis) {
            const std::uint32_t image = imageOf(found[i].first, axis);
            const auto isImage = [&](const auto& entry) { return entry.first == image; };
            if (image != Site::none && std::ranges::none_of(found, isImage))
                found.emplace_back(image, library[found[i].second].mirrored[axis]);
        }
    }
    return found;
}

} // namespace hw::fit
