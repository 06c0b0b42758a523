#pragma once

#include "core/base/progress.h"
#include "core/edit/bodies/branches.h"

#include <functional>

// Commands on a ship's tree of bodies. They obey symmetry as `twins.h` says, and throw what
// `describeFailure` can put into words.

namespace hw {

struct BodyOutcome {
    Ship ship;
    /// The body to work in afterwards. Nothing stays in the same one.
    std::optional<BodyId> active = {};
};

/// A command with its parameters filled in.
using BodyOperation = std::function<BodyOutcome(const Ship&, Progress)>;

/// Throws a FileError that says so, where the body or any that shares its blocks is locked.
void requireBlocksUnlocked(const Ship& ship, BodyId id);

/// An empty layer of `parent` and of its linked copies, with its mirror planes. A name that is in use gets a
/// number.
BodyOutcome newBody(Ship ship, BodyId parent, const std::string& name);

/// A body that was drawn under symmetry as two halves with a gap between them becomes twins. They look the
/// same, and each can have a pivot of its own. Any other body stays as it is.
Ship withHalvesAsTwins(Ship ship, BodyId id);

/// Moves the blocks in `cells` out of `parent` into a new layer. Where they lie on one side of a mirror
/// plane, equal blocks on the other side become its twin.
BodyOutcome bodyFromSelection(Ship ship, BodyId parent, const Octree& cells, const std::string& name,
                              Progress progress = {});

/// Copies the branch of `top` in `source` to below `parent`, with `frame` as its place in the ship.
BodyOutcome placeBranch(Ship ship, const Ship& source, BodyId top, BodyId parent, const Placement& frame,
                        Link link);

/// A linked copy across the ship's port and starboard plane, or across its middle where that is off.
BodyOutcome mirroredCopy(Ship ship, BodyId id);

BodyOutcome deleteBody(Ship ship, BodyId id);

/// Its blocks, sockets and children go to its parent. It must lie on the parent's lattice, as it is posed.
BodyOutcome mergeIntoParent(Ship ship, BodyId id, Progress progress = {});

/// Makes it a child of `parent`, before the child `next` or else the last. It stays where it is in space.
BodyOutcome reparentBody(Ship ship, BodyId id, BodyId parent, std::optional<BodyId> next);

/// Replaces the body of that id. After a move, it gets the twins that it lacks.
BodyOutcome poseBody(Ship ship, const Body& changed);

/// For all its linked copies, each about its handle. The main body's size scales the whole ship.
BodyOutcome setBlockSize(Ship ship, BodyId id, double metres);

/// Linked copies that have its name and a number follow.
BodyOutcome renameBody(Ship ship, BodyId id, const std::string& name);

/// Nothing shows all bodies again.
BodyOutcome isolateBody(Ship ship, std::optional<BodyId> id);

/// The body after a further turn about one point, given in its parent's frame.
Body turnedAbout(Body body, const glm::dmat3& rotation, const glm::dvec3& point);

/// The middle of the body's blocks, in its own cells.
glm::dvec3 middleOfBody(const Ship& ship, BodyId id);
/// The point to hold it by: its pivot, or that middle while it has neither a pivot nor a joint.
glm::dvec3 handleOfBody(const Ship& ship, BodyId id);

} // namespace hw
