#pragma once

#include "core/fit/surface.h"

namespace hw::fit {

/// What a site is given: a place in the library.
using Label = std::uint16_t;
inline constexpr Label emptyLabel = 0;

/// How much of a cell a shape fills, for any shape. Any thread may call this.
Fill fillOf(Pose pose);

/// The filled share of each half-size cube of a cell, for a first look at all poses.
using Octants = std::array<std::uint8_t, 8>;
Octants octantsOf(const Fill& fill);

/// The poses that the fitter chooses from, from empty to full, with all that it needs to know of them.
class PoseLibrary {
public:
    struct Face {
        glm::vec3 normal;
        float area;
    };
    struct Side {
        const SideOutline* outline = &SideOutline::none();
        /// The outline's place in the table behind `exposure`.
        std::uint16_t row = 0;
        /// The place among `normals` of the inner face that ends on this side, or zero for none.
        std::uint16_t normal = 0;
    };
    struct Entry {
        Fill fill{};
        int total = 0;
        /// Nothing for an empty cell.
        std::optional<Pose> pose;
        std::vector<Face> innerFaces;
        std::array<Side, 6> sides;
        /// By axis.
        std::array<Label, 3> mirrored{};
        /// A bit for each axis along which no line gets through the cell.
        unsigned blockedAxes = 0;
        /// A small cost that settles ties for the plainer shape.
        float rarity = 0;
        /// How sharp the fold is between its own inner faces, where 1 is 255 steps of `creasesOf`.
        float fold = 0;
    };

    /// Made when it is first asked for. Panels are left out: a hull of them would hardly hold together.
    static const PoseLibrary& of(ShapeSet set);

    const Entry& operator[](Label label) const { return entries_[label]; }
    ShapeSet set() const { return set_; }
    Label size() const { return static_cast<Label>(entries_.size()); }
    Label cubeLabel() const { return size() - 1; }
    const std::vector<Octants>& octants() const { return octants_; }
    /// The first label that fills at least so much.
    Label firstWith(int total) const;
    Label nearestTo(const Fill& fill) const;
    /// The block, or none, in a pose of the library.
    Block posed(Block block, Label label) const;

    /// How unsightly the part of `own` is that `facing` leaves bare, from 0 to 255.
    static int exposure(const SideOutline& own, const SideOutline& facing);
    const std::uint8_t* exposuresOf(const Side& own) const { return &exposures_[own.row * outlineCount_]; }
    const std::uint8_t* exposuresBy(const Side& facing) const {
        return &exposuresBy_[facing.row * outlineCount_];
    }
    /// How sharp the fold is between the inner faces of two neighbours, from 0 to 255.
    const std::uint8_t* creasesOf(const Side& own) const { return &creases_[own.normal * normalCount_]; }

private:
    explicit PoseLibrary(ShapeSet set);
    void numberSides();

    ShapeSet set_;
    std::vector<Entry> entries_;
    std::vector<Octants> octants_;
    std::size_t outlineCount_ = 0;
    std::size_t normalCount_ = 0;
    std::vector<std::uint8_t> exposures_;
    std::vector<std::uint8_t> exposuresBy_;
    std::vector<std::uint8_t> creases_;
};

} // namespace hw::fit
