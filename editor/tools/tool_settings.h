#pragma once

#include "core/model/block.h"

#include <QObject>

namespace hw {

enum class DrawMode { Add, Erase, Paint, Replace };
enum class SelectBy { Box, Rectangle, Connection, Color, Type };

/// What the panels choose and the tools use.
struct ToolOptions {
    /// As chosen: normalize it with the ship's catalogue before it is placed.
    Block block;
    /// Whether a slope turns to fit its neighbours. Turning it by hand ends that; choosing a shape restores
    /// it.
    bool fitsNeighbors = true;
    DrawMode mode = DrawMode::Add;
    bool hollow = false;
    /// Whether round and sloping solids are drawn in cubes, and not fitted.
    bool plainCubes = false;
    int brushRadius = 2;
    SelectBy selectBy = SelectBy::Box;

    friend bool operator==(const ToolOptions&, const ToolOptions&) = default;
};

class ToolSettings : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const ToolOptions& options() const { return options_; }

    /// Calls `change(ToolOptions&)`, and announces the result if it differs.
    template <class Change>
    void update(Change&& change) {
        ToolOptions next = options_;
        change(next);
        if (next == options_)
            return;
        options_ = next;
        emit changed();
    }

signals:
    void changed();

private:
    ToolOptions options_;
};

} // namespace hw
