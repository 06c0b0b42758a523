#pragma once

#include "core/model/mirror_plane.h"
#include "core/model/orientation.h"
#include "core/model/placement.h"

#include <string>
#include <vector>

namespace hw {

/// It stays with a body for as long as the body exists. Files do not hold it.
using BodyId = std::uint32_t;
inline constexpr BodyId mainBody = 0;

struct Joint {
    enum class Kind : std::uint8_t { Hinge, Slider };

    Kind kind = Kind::Hinge;
    /// One of the body's own axes, through its pivot.
    Direction axis = Direction::Up;
    /// In degrees by the right-hand rule for a hinge, and in ship's cells for a slider.
    double min = -180;
    double max = 180;
    double value = 0;

    /// What to multiply those by for the degrees or metres that people see.
    double unit(double shipBlockSizeM) const { return kind == Kind::Slider ? shipBlockSizeM : 1; }

    friend bool operator==(const Joint&, const Joint&) = default;
};

/// A named point with a direction, such as a muzzle.
struct Socket {
    std::string name;
    /// In the body's own cells.
    glm::dvec3 position{0};
    Orientation orientation = {};

    friend bool operator==(const Socket&, const Socket&) = default;
};

/// A named piece of a ship, without its blocks.
///
/// Its lengths are in ship's cells, which are those of the main body. So a ship that is given another block
/// size keeps its proportions.
struct Body {
    BodyId id = mainBody;
    /// UTF-8, and unique in the ship.
    std::string name = "Ship";
    BodyId parent = mainBody;
    /// The side of its blocks.
    double scale = 1;
    /// Its origin and axes in its parent's frame, with the joint at zero. See `rotationOf`.
    glm::dvec3 position{0};
    glm::dvec3 turn{0};
    /// In its own cells.
    glm::dvec3 pivot{0};
    std::optional<Joint> joint = {};
    std::vector<Socket> sockets = {};
    /// A linked copy has the blocks of that body, and with them their scale and mirror planes.
    std::optional<BodyId> copyOf = {};
    /// For a linked copy, a bit for each axis along which those blocks are reflected, in the plane at zero.
    /// Its frame, pivot, sockets and children are not.
    unsigned mirror = 0;
    /// The main body's are the ship's own.
    Symmetry symmetry = {};
    /// These two are for the editor. Exports and checks take every body.
    bool hidden = false;
    bool locked = false;
    /// It is never a layer, even where it lies on another's lattice. The grids of a blueprint are such.
    bool ownGrid = false;

    /// From its frame to its parent's, with the joint at `value`.
    Placement inParent(double value) const;

    friend bool operator==(const Body&, const Body&) = default;
};

/// The reflection that `Body::mirror` stands for.
AxisMap mirrorMap(unsigned axes);

/// Bodies that cannot be a ship. Like LimitExceeded, it carries facts: see `describeFailure`.
class BodyError : public std::exception {
public:
    enum class Kind {
        TooManyBodies,
        TooDeep,
        TooManySockets,
        BadName,
        RepeatedName,
        RepeatedSocket,
        MissingBody,
        ParentCycle,
        CopyCycle,
        BadPose,
        BadScale,
        BadJoint,
        LayerOutOfWorld,
        MovedMainBody
    };

    explicit BodyError(Kind fault, std::string bodyName = {}) : kind(fault), name(std::move(bodyName)) {}
    const char* what() const noexcept override { return "bodies not valid"; }

    Kind kind;
    std::string name;
};

/// Throws BodyError for what is wrong with one body by itself.
void requireValid(const Body& body);

} // namespace hw
