#include "core/fit/sampling/inside_samples.h"

#include "core/fit/sampling/sample_crossings.h"

namespace hw::fit {
namespace {

constexpr SampleBits allSamples = ~SampleBits{0};
/// By axis: the samples of the lowest layer.
constexpr std::array<SampleBits, 3> lowLayers{0x1111111111111111, 0x000F000F000F000F, 0xFFFF};
constexpr SampleBits middleSamples = 0x0000066006600000;

/// For each sample, the bit of its neighbour toward `side`. `next` is the cell on that side.
SampleBits besideSamples(SampleBits own, int side, SampleBits next) {
    const int stride = 1 << side / 2 * 2;
    const SampleBits low = lowLayers[side / 2];
    if (side % 2 == 0)
        return (own & ~low) >> stride | (next & low) << 3 * stride;
    return (own << stride & ~low) | (next >> 3 * stride & low);
}

struct Walls {
    /// By Direction: the samples that a triangle parts from their neighbour on that side.
    std::array<SampleBits, 6> toward{};
    /// Those nearest to the edge of a narrow triangle.
    SampleBits grazed = 0;
};

SampleBits bitOfSample(const Cell& sample) {
    return SampleBits{1} << indexOfSubcell(sample);
}

std::vector<Walls> wallsOf(const SiteGrid& grid, Progress progress) {
    std::vector<Walls> walls(grid.surface.sites.size());
    const std::vector<Slab>& slabs = grid.placed.slabs();
    const auto work = [&](std::size_t which) {
        const Slab& slab = slabs[which];
        Surface::Finder finder(grid.surface);
        forEachSampleCrossing(grid.placed, slab, CastAxes::All, progress,
                              [&](const SampleCrossing& crossing) {
                                  Cell sample = crossing.sample;
                                  for (int end = 0; end < 2; ++end, ++sample[crossing.axis]) {
                                      const std::uint32_t site = grid.ownSite(sample, slab, finder);
                                      if (site == Site::none)
                                          continue;
                                      walls[site].toward[2 * crossing.axis + end] |= bitOfSample(sample);
                                  }
                              });
        for (const std::uint32_t index : slab.triangles) {
            const GridTriangle t = amongSamples(grid.placed, index);
            const glm::dvec3 area = glm::cross(t[1] - t[0], t[2] - t[0]);
            for (int i = 0, before = 2; i < 3; before = i++) {
                // A triangle that is wider than this cannot slip between the lines of samples.
                const double squared = glm::dot(t[i] - t[before], t[i] - t[before]);
                const int steps =
                    glm::dot(area, area) < 2 * squared ? static_cast<int>(std::sqrt(squared)) + 1 : 0;
                for (int step = 0; step < steps; ++step) {
                    const Cell sample(t[before] + (t[i] - t[before]) * (1.0 * step / steps) + 0.5);
                    if (const std::uint32_t site = grid.ownSite(sample, slab, finder); site != Site::none)
                        walls[site].grazed |= bitOfSample(sample);
                }
            }
        }
    };
    parallelFor(slabs.size(), work, progress, 2);
    return walls;
}

class SampleFlood {
public:
    SampleFlood(const SiteGrid& grid, Progress progress)
        : grid_(grid), sites_(grid.surface.sites), walls_(wallsOf(grid, progress)), inside_(sites_.size()),
          outside_(sites_.size()) {}

    std::vector<InsideSamples> run() {
        std::vector<std::uint32_t> open(sites_.size());
        for (std::uint32_t site = 0; site < open.size(); ++site) {
            open[site] = site;
            // The eight samples about the middle are as the middle is, unless a triangle parts them.
            SampleBits parted = 0;
            for (int side = 0; side < 6; ++side)
                parted |= walls_[site].toward[side] & besideSamples(middleSamples, side, 0);
            if (const std::optional<bool> inside = grid_.hints[site].middleIsInside;
                inside && (parted & middleSamples) == 0)
                (*inside ? inside_ : outside_)[site] = middleSamples;
        }
        constexpr int farthest = 48;
        for (int step = 0; step < farthest && spread(open); ++step)
            std::erase_if(open,
                          [&](std::uint32_t site) { return (inside_[site] | outside_[site]) == allSamples; });
        for (std::uint32_t site = 0; site < sites_.size(); ++site)
            inside_[site] = ~outside_[site];
        return withThinParts();
    }

private:
    /// For each sample, its neighbour's bit in `bits`. Where there is no site, the hint `set` tells.
    SampleBits beside(const std::vector<SampleBits>& bits, std::uint32_t site, int side,
                      std::uint8_t SiteHints::*set) const {
        const std::uint32_t next = sites_[site].neighbors[side];
        if (next != Site::none)
            return besideSamples(bits[site], side, bits[next]);
        return besideSamples(bits[site], side, (grid_.hints[site].*set >> side & 1) != 0 ? allSamples : 0);
    }

    bool spread(const std::vector<std::uint32_t>& open) {
        constexpr std::size_t batch = 1024;
        std::vector<std::array<SampleBits, 2>> gains(open.size());
        parallelFor((open.size() + batch - 1) / batch, [&](std::size_t first) {
            for (std::size_t i = first * batch; i < std::min(open.size(), (first + 1) * batch); ++i) {
                const std::uint32_t site = open[i];
                for (int side = 0; side < 6; ++side) {
                    const SampleBits free = ~(walls_[site].toward[side] | inside_[site] | outside_[site]);
                    gains[i][0] |= beside(inside_, site, side, &SiteHints::filledSides) & free;
                    gains[i][1] |= beside(outside_, site, side, &SiteHints::openSides) & free;
                }
            }
        });
        SampleBits any = 0;
        for (std::size_t i = 0; i < open.size(); ++i) {
            inside_[open[i]] |= gains[i][0] & ~gains[i][1];
            outside_[open[i]] |= gains[i][1];
            any |= gains[i][0] | gains[i][1];
        }
        return any != 0;
    }

    std::vector<SampleBits> grown(const std::vector<SampleBits>& bits) const {
        std::vector<SampleBits> wider = bits;
        grid_.surface.forEachSite([&](std::uint32_t site, Surface::Finder&) {
            for (int side = 0; side < 6; ++side)
                wider[site] |= beside(bits, site, side, &SiteHints::filledSides);
        });
        return wider;
    }

    /// The inside samples that have another beside them along each axis, and the edges that taper from those.
    std::vector<SampleBits> thickSamples() const {
        std::vector<SampleBits> thick = inside_;
        grid_.surface.forEachSite([&](std::uint32_t site, Surface::Finder&) {
            for (int side = 0; side < 6; side += 2)
                thick[site] &= beside(inside_, site, side, &SiteHints::filledSides) |
                               beside(inside_, site, side + 1, &SiteHints::filledSides);
        });
        for (int step = 0; step < subcellsAlong; ++step)
            std::ranges::transform(grown(thick), inside_, thick.begin(), std::bit_and());
        return thick;
    }

    /// Beside thick material, a triangle between two outside samples is only a sharp edge.
    std::vector<InsideSamples> withThinParts() const {
        std::vector<InsideSamples> samples(sites_.size());
        const std::vector<SampleBits> near = grown(thickSamples());
        const std::vector<SampleBits> farther = grown(near);
        for (std::uint32_t site = 0; site < sites_.size(); ++site) {
            // A sheet takes the samples on both its sides, as a thinner one would come apart into slats.
            SampleBits parted = 0;
            for (const SampleBits bits : walls_[site].toward)
                parted |= bits;
            samples[site].thin = (parted & ~near[site]) | (walls_[site].grazed & ~farther[site]);
            samples[site].inside = inside_[site] | samples[site].thin;
        }
        return samples;
    }

    const SiteGrid& grid_;
    const std::vector<Site>& sites_;
    std::vector<Walls> walls_;
    std::vector<SampleBits> inside_;
    std::vector<SampleBits> outside_;
};

} // namespace

std::vector<InsideSamples> insideSamplesOf(const SiteGrid& grid, Progress progress) {
    return SampleFlood(grid, progress).run();
}

} // namespace hw::fit
