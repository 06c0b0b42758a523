#pragma once

#include "render/gl/grid_buffers.h"
#include "render/scene/body_index.h"

#include <set>

namespace hw {

/// A ship's bodies, with the buffers that they are drawn from. Buffers are made when they are first needed.
class DrawnShip {
public:
    explicit DrawnShip(Gl& gl, Overlaps::Among among = Overlaps::Among::Visible) : gl_(gl), bodies_(among) {}

    BodyIndex::Changes update(const Ship& ship, const Box& shown = Box::world());
    void setHidesSealedRooms(bool hides);
    /// In the ship's cells. Bodies that share buffers share one eye: that of the copy which it is in.
    void setEye(const std::optional<glm::dvec3>& eye);

    const BodyIndex& bodies() const { return bodies_; }
    GridBuffers& buffersOf(BodyId id);

    /// Meshes and uploads all levels, so that no later view has to wait. Returns whether all are done.
    bool meshAhead(const Deadline& deadline, std::uint64_t& bytesUploaded);

private:
    void fill(BodyId mesh, GridBuffers& buffers);

    Gl& gl_;
    BodyIndex bodies_;
    /// By `BodyIndex::Entry::mesh`.
    std::unordered_map<BodyId, GridBuffers> buffers_;
    /// Those that changed since they were last meshed ahead.
    std::set<BodyId> behind_;
    std::vector<BodyId> withEye_;
    bool hidesSealedRooms_ = true;
};

} // namespace hw
