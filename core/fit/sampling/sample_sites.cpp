#include "core/fit/sampling/sample_sites.h"

#include "core/fit/sampling/inside_samples.h"

namespace hw::fit {
namespace {

/// Notes the crossings that lie between an inside sample and an outside one, which are the true surface.
class SurfaceRecorder {
public:
    SurfaceRecorder(const SiteGrid& grid, const std::vector<InsideSamples>& samples, const Slab& slab,
                    const CrossingVisitor& visit)
        : grid_(grid), samples_(samples), slab_(slab), visit_(visit), finder_(grid.surface) {}

    void operator()(const SampleCrossing& crossing) {
        std::array ends{endAt(crossing.sample),
                        endAt(crossing.sample + vectorOf(directionAlong(crossing.axis, true)))};
        for (int i = 0; i < 2; ++i)
            if (ends[i].site == Site::none && ends[1 - i].site != Site::none)
                ends[i].inside =
                    (grid_.hints[ends[1 - i].site].openSides >> (2 * crossing.axis + 1 - i) & 1) == 0;
        const bool sheet = ends[0].thin || ends[1].thin;
        if (ends[0].inside == ends[1].inside && !sheet)
            return;
        const glm::vec3 outward = ends[0].inside ? crossing.normal : -crossing.normal;
        for (int i = 0; i < 2; ++i) {
            const End& end = ends[i];
            if (!end.isOwn)
                continue;
            Site& site = grid_.surface.sites[end.site];
            if (i == 0 || ends[0].site != end.site) {
                site.addFacing(outward, crossing.area);
                if (sheet)
                    site.addFacing(-outward, crossing.area);
                if (visit_)
                    visit_(end.site, crossing);
            }
            // The crossing tells how much of the nearer subcell is filled.
            const float distance = i == 0 ? crossing.along : 1 - crossing.along;
            if (sheet || distance >= 0.5F)
                continue;
            std::uint8_t& fill = site.fill[end.subcell];
            const auto share = static_cast<std::uint8_t>(
                std::lrint(fullSubcell * (0.5F + (end.inside ? distance : -distance))));
            fill = end.inside ? std::min(fill, share) : std::max(fill, share);
        }
    }

private:
    struct End {
        std::uint32_t site;
        int subcell;
        bool isOwn = false;
        bool inside = false;
        bool thin = false;
    };

    End endAt(const Cell& sample) {
        const Cell cell = sample >> 2;
        const std::uint32_t site = finder_.at(cell + grid_.origin);
        const int subcell = indexOfSubcell(sample);
        if (site == Site::none)
            return {site, subcell};
        return {site, subcell, cell.z >= slab_.first && cell.z <= slab_.last,
                (samples_[site].inside >> subcell & 1) != 0, (samples_[site].thin >> subcell & 1) != 0};
    }

    const SiteGrid& grid_;
    const std::vector<InsideSamples>& samples_;
    const Slab& slab_;
    const CrossingVisitor& visit_;
    Surface::Finder finder_;
};

} // namespace

void sampleSites(const SiteGrid& grid, const CrossingVisitor& visit, Progress progress) {
    const std::vector<InsideSamples> samples = insideSamplesOf(grid, progress.stage(0, 0.6));
    grid.surface.forEachSite([&](std::uint32_t site, Surface::Finder&) {
        for (int i = 0; i < subcellCount; ++i)
            grid.surface.sites[site].fill[i] = (samples[site].inside >> i & 1) != 0 ? fullSubcell : 0;
        grid.surface.sites[site].hasThinPart = samples[site].thin != 0;
    });
    const std::vector<Slab>& slabs = grid.placed.slabs();
    const auto record = [&](std::size_t slab) {
        forEachSampleCrossing(grid.placed, slabs[slab], CastAxes::Steepest, progress,
                              SurfaceRecorder(grid, samples, slabs[slab], visit));
    };
    parallelFor(slabs.size(), record, progress.stage(0.6, 1), 2);
}

} // namespace hw::fit
