#pragma once

#include "core/fit/solver/pose_library.h"

// What the fitter minimises. The unit is the cost of one cell's side that faces one radian the wrong way.

namespace hw::fit {

/// The ways that the source faces at a site.
class Facings {
public:
    explicit Facings(const Site& site);

    /// About the angle, in radians, to the nearest of them.
    float angleTo(const glm::vec3& normal) const;
    float angleTo(Direction side) const { return sideAngles_[indexOf(side)]; }

private:
    int count_ = 0;
    std::array<glm::vec3, 4> normals_{};
    /// Added for a facing that has little area.
    std::array<float, 4> doubts_{};
    std::array<float, 6> sideAngles_{};
};

/// What one site pays for a pose by itself.
class SiteCosts {
public:
    SiteCosts(const Site& site, const PoseLibrary& library)
        : site_(site), library_(library), facings_(site) {}
    /// This also knows whether the site holds a thin part.
    SiteCosts(const Surface& surface, std::uint32_t number, const PoseLibrary& library);

    const Facings& facings() const { return facings_; }
    /// For the volume that it gets wrong, and for inner faces that look the wrong way.
    float of(Label label) const;
    /// About `count` labels that fill the cell most as the source does, with empty and full.
    void addLikely(std::vector<Label>& labels, int count) const;

private:
    const Site& site_;
    const PoseLibrary& library_;
    Facings facings_;
    /// The least that must be filled for a thin part to survive, and what it costs to fill less.
    int thinTotal_ = 0;
    float lossCost_ = 0;
    /// A bit for the axis across a wing that passes through the site.
    unsigned sheetAxes_ = 0;
};

/// What two neighbours pay for their common side: for what is left bare of it, and for a crease across it.
struct SideCosts {
    /// For each step of `PoseLibrary::exposure`, of the site's own side and of its neighbour's.
    float own = 0;
    float other = 0;
    float crease = 0;

    SideCosts(const Facings& here, Direction side, const Facings* beyond);

    float of(const PoseLibrary& library, const PoseLibrary::Side& mine,
             const PoseLibrary::Side& theirs) const {
        return own * library.exposuresOf(mine)[theirs.row] + other * library.exposuresBy(mine)[theirs.row] +
               crease * library.creasesOf(mine)[theirs.normal];
    }
    float of(const SideOutline& mine, const SideOutline& theirs) const {
        return own * static_cast<float>(PoseLibrary::exposure(mine, theirs)) +
               other * static_cast<float>(PoseLibrary::exposure(theirs, mine));
    }
};

/// Above any cost that a pose can have.
inline constexpr float forbidden = 20;

} // namespace hw::fit
