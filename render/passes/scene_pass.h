#pragma once

#include "render/frame.h"
#include "render/gl/drawn_ship.h"
#include "render/gl/face_painter.h"
#include "render/gl/reference_painter.h"
#include "render/rays/distant_ship.h"

namespace hw {

/// The edited ship and the objects around it: all that the still picture holds.
class ScenePass {
public:
    /// What one view will draw.
    struct Plan {
        View view;
        std::vector<GridDraw> grids;
        /// Meshes and images, the nearest first.
        std::vector<const SceneObject*> references;
        FrameStats stats;

        bool isComplete() const { return stats.meshingProgress == 1; }
    };

    ScenePass(Gl& gl, FacePainter& faces);

    /// Returns what changed in the edited ship.
    BodyIndex::Changes update(const Frame& frame);
    /// Meshes what the view needs, until the deadline. A plan holds until the next update or plan.
    Plan plan(const View& view, const Detail& detail, const Deadline& deadline, bool withOwnShip = true);
    void draw(const Plan& plan, const FaceStyle& style);
    /// Brings a grid's buffer up to date, and counts the bytes.
    void upload(GridBuffers& buffers) { bytesUploaded_ += buffers.upload(); }
    std::uint64_t takeBytesUploaded() { return std::exchange(bytesUploaded_, 0); }

    /// Meshes the edited ship for later views. Returns whether all is done.
    bool meshAhead(const Deadline& deadline) { return own_.meshAhead(deadline, bytesUploaded_); }

    DrawnShip& ownShip() { return own_; }
    DistantShip& distantShip() { return distant_; }
    const ObjectIndex& objects() const { return objects_; }
    /// Around all ships, which are what casts and takes shadows.
    Bounds shipBounds() const;
    /// Around the ship and all objects.
    Bounds bounds() const;
    /// As tight as the scene allows, for the depth buffer's sake, but steady while the ship is edited.
    DepthRange depthsFor(const Camera& camera, const Bounds& guides) const;

private:
    struct OtherShip {
        /// Null for the edited ship without its section.
        std::shared_ptr<const Ship> ship;
        std::unique_ptr<DrawnShip> drawn;
    };

    /// Null for an object that is no ship.
    DrawnShip* shipOf(const SceneObject& object);
    void placeEye(const Camera& camera);

    Gl& gl_;
    FacePainter& faces_;
    ReferencePainter references_;
    DrawnShip own_;
    DistantShip distant_{own_.bodies()};
    bool isCut_ = false;
    bool hidesSealedRooms_ = true;
    ObjectIndex objects_;
    std::unordered_map<const void*, OtherShip> others_;
    std::uint64_t bytesUploaded_ = 0;
};

inline constexpr Detail finishedDetail{0, true, finishedModelPixels};
/// `wanted` in the frame's device pixels, as far as its options allow it.
Detail detailIn(const Frame& frame, const Detail& wanted = finishedDetail);

} // namespace hw
