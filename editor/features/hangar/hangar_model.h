#pragma once

#include "core/base/progress.h"
#include "core/hangar/hangar_object.h"
#include "render/scene/scene_object.h"

#include <QStringList>

namespace hw {

/// What an object looks like, in units of its own. All the objects that show it share it.
struct HangarModel {
    SceneContent content;
    /// The point that stands at the object's position.
    glm::dvec3 anchor{0};
    glm::dvec3 size{1};
    /// Zero where the object's `length` sets the scale.
    double metresPerUnit = 0;
    QStringList warnings = {};
    /// Of an image, before it was made smaller to fit the budget.
    qint64 fullPixels = 0;

    static HangarModel ofOwnShip(const Ship& ship);
    /// A person 1.8 m tall, facing fore.
    static HangarModel figure();
    /// A crossed box, for a file that is not there.
    static HangarModel placeholder();
    /// Any thread may call it. Throws Cancelled, or a FileError that names the file. An image of more
    /// than `maxPixels` is made smaller.
    static HangarModel read(HangarObject::Kind kind, const QString& path, const CatalogPtr& catalog,
                            qint64 maxPixels, Progress progress);
};

} // namespace hw
