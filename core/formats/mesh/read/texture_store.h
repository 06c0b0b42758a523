#pragma once

#include "core/formats/mesh/read/scene_builder.h"

#include <QDir>

#include <functional>

class QImage;

namespace hw {

/// Adds each picture to the mesh once, when a face first needs it, and warns of those that cannot be had.
class TextureStore {
public:
    TextureStore(SceneBuilder& scene, const QDir& folder);

    // These give a place in the mesh's textures, or -1. A mask without alpha gets its brightness as that.
    int fromFile(const QString& reference, bool asMask = false);
    int fromBytes(const QString& name, const std::function<QByteArray()>& bytes, bool asMask = false);
    int fromImage(const QString& name, const std::function<QImage()>& load, bool asMask = false);

private:
    SceneBuilder& scene_;
    QDir folder_;
    std::map<std::pair<QString, bool>, int> places_;
};

} // namespace hw
