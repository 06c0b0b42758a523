#include "core/fit/sources/mesh_surface.h"

#include "core/fit/sources/inside_samples.h"
#include "core/fit/sources/sample_crossings.h"
#include "core/mesh/voxelize/grid_tree.h"
#include "core/mesh/voxelize/solid_cells.h"

namespace hw::fit {
namespace {

/// Notes the crossings that lie between an inside sample and an outside one, which are the true surface.
class SurfaceRecorder {
public:
    SurfaceRecorder(const SiteGrid& grid, const std::vector<InsideSamples>& samples, const Slab& slab,
                    std::vector<FaceColors>& colors, const MeshSampling& sampling)
        : grid_(grid), samples_(samples), slab_(slab), colors_(colors), sampling_(sampling),
          finder_(grid.surface) {}

    void operator()(const SampleCrossing& crossing) {
        std::array<End, 2> ends{endAt(crossing.sample),
                                endAt(crossing.sample + vectorOf(directionAlong(crossing.axis, true)))};
        const bool sheet = ends[0].thin || ends[1].thin;
        if (ends[0].inside == ends[1].inside && !sheet)
            return;
        const float area = crossing.area;
        const glm::vec3 outward = ends[0].inside ? crossing.normal : -crossing.normal;
        const Color color = colors_.empty() ? 0
                                            : grid_.placed.mesh()
                                                  .colorAt(crossing.triangle, crossing.weights)
                                                  .value_or(sampling_.block.color());
        for (int i = 0; i < 2; ++i) {
            const End& end = ends[i];
            if (!end.isOwn)
                continue;
            Site& site = grid_.surface.sites[end.site];
            if (i == 0 || ends[0].site != end.site) {
                site.addFacing(outward, area);
                if (sheet)
                    site.addFacing(-outward, area);
                if (!colors_.empty())
                    colors_[end.site].add(
                        color, crossing.triangle < sampling_.paintingTriangles ? area : area * 1e-4F);
            }
            // The crossing tells how much of the nearer subcell is filled.
            const float distance = i == 0 ? crossing.along : 1 - crossing.along;
            if (sheet || distance >= 0.5F)
                continue;
            std::uint8_t& fill = site.fill[end.subcell];
            const auto share =
                static_cast<std::uint8_t>(fullSubcell * (0.5F + (end.inside ? distance : -distance)) + 0.5F);
            fill = end.inside ? std::min(fill, share) : std::max(fill, share);
        }
    }

private:
    struct End {
        std::uint32_t site;
        int subcell;
        bool isOwn;
        bool inside;
        bool thin;
    };

    End endAt(const Cell& sample) {
        const Cell cell = sample >> 2;
        const std::uint32_t site = finder_.at(cell + grid_.origin);
        const int subcell = indexOfSubcell(sample);
        if (site == Site::none)
            return {site, subcell, false, grid_.body.test(cell), false};
        return {site, subcell, cell.z >= slab_.first && cell.z <= slab_.last,
                (samples_[site].inside >> subcell & 1) != 0, (samples_[site].thin >> subcell & 1) != 0};
    }

    const SiteGrid& grid_;
    const std::vector<InsideSamples>& samples_;
    const Slab& slab_;
    std::vector<FaceColors>& colors_;
    const MeshSampling& sampling_;
    Surface::Finder finder_;
};

} // namespace

MeshSurface surfaceOfMesh(const PlacedMesh& placed, const MeshSampling& sampling, Progress progress) {
    const Cell origin = sampling.origin;
    const Block block = sampling.block;
    BitGrid inside(Cell(1));
    BitGrid body = solidCellsOf(placed, progress.stage(0, 0.25), &inside);
    BitGrid band(placed.placement().gridSize);
    band.fill(placed.placement().inner());
    // Far enough for both samples of any crossing.
    band = placed.touchedAmong(band, progress.stage(0.25, 0.4), 0.13);
    body.remove(band);
    MeshSurface result{{treeOfGrid(band, origin, block), treeOfGrid(body, origin, block)}, {}};
    if (sampling.findsNearSurface)
        result.nearSurface = treeOfGrid(band.dilated(), origin, block);
    std::vector<Site>& sites = result.surface.sites;
    result.colors.resize(placed.mesh().hasColors() ? sites.size() : 0);

    const SiteGrid grid{placed, result.surface, origin, body};
    const std::vector<InsideSamples> samples = insideSamplesOf(grid, inside, progress.stage(0.4, 0.7));
    result.surface.forEachSite([&](std::uint32_t site, Surface::Finder&) {
        for (int i = 0; i < subcellCount; ++i)
            sites[site].fill[i] = (samples[site].inside >> i & 1) != 0 ? fullSubcell : 0;
    });
    const std::vector<Slab>& slabs = placed.slabsAlong(2);
    const auto record = [&](std::size_t slab) {
        forEachSampleCrossing(placed, slabs[slab], CastAxes::Steepest, progress,
                              SurfaceRecorder(grid, samples, slabs[slab], result.colors, sampling));
    };
    parallelFor(slabs.size(), record, progress.stage(0.7, 1), 2);
    return result;
}

} // namespace hw::fit
