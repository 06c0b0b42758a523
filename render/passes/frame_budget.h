#pragma once

#include "render/frame.h"
#include "render/gl/gl.h"
#include "render/scene/frame_pace.h"

#include <QElapsedTimer>

#include <chrono>

namespace hw {

/// How much one frame may mesh and draw, over all its panes.
class FrameBudget {
public:
    /// How long one frame may spend on meshing and refining, which keeps the window answering.
    static constexpr std::chrono::milliseconds workTime{24};
    /// The same for an edit, which is worth more, since a rough or ragged frame in between would flicker.
    static constexpr std::chrono::milliseconds editTime{80};

    explicit FrameBudget(Gl& gl) : gl_(gl), pace_(isSoftware(gl) ? 2e6 : 60e6) {}

    void begin(bool opensShip);
    /// Checks for errors, and learns how long the frame took.
    void end(const Frame& frame, const FrameStats& stats);

    /// Whether parts of the picture are missing anyway, so that no frame is worth waiting for.
    bool isFillingIn() const { return isFillingIn_; }
    std::chrono::milliseconds meshingTime(bool isEdited) const;
    /// What one pane's rough picture may draw.
    double roughLoad(const Frame& frame) const;
    void addRoughPicture(const FrameStats& stats) { roughLoads_.push_back(stats.load()); }

private:
    Gl& gl_;
    FramePace pace_;
    QElapsedTimer sinceBegin_;
    /// Of the rough pictures in this frame, and how many the last frame had.
    std::vector<std::uint64_t> roughLoads_;
    std::size_t roughPanes_ = 1;
    bool opensShip_ = false;
    bool isFillingIn_ = false;
};

} // namespace hw
