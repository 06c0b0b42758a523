#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"
#include "render/backdrop.h"
#include "render/scene/camera.h"

#include <QImage>

namespace hw {

struct PictureOptions {
    QSize size{1280, 720};
    /// The side to look from, orthographically. Nothing is the iso view. The ship is framed either way.
    std::optional<Direction> view{};
    /// Replaces the view and the framing.
    std::optional<Camera> camera{};
    Backdrop backdrop = Backdrop::Studio;
    Theme theme = Theme::Dark;
    Box shown = Box::world();
    bool blockEdges = true;
};

/// Of every body, hidden or not. It casts rays on all cores, so it needs no display, and any thread may call
/// it. Throws std::bad_alloc where the image cannot be made.
QImage renderPicture(const Ship& ship, const PictureOptions& options = {}, Progress progress = {});

} // namespace hw
