#pragma once

#include "core/fit/surface.h"

#include <memory>

namespace hw::fit {

/// A solid that is known point by point, in cells. Each is used by one thread.
class Field {
public:
    virtual ~Field() = default;

    virtual bool contains(const glm::dvec3& point) = 0;
    /// The outward normal, of any length, of the surface between two points that lie very close together.
    virtual glm::dvec3 normalBetween(const glm::dvec3& inside, const glm::dvec3& outside) = 0;
};

/// The true shapes of blocks.
class BlockField final : public Field {
public:
    explicit BlockField(Octree blocks) : blocks_(std::move(blocks)) {}

    bool contains(const glm::dvec3& point) override;
    glm::dvec3 normalBetween(const glm::dvec3& inside, const glm::dvec3& outside) override;

private:
    OctreeReader blocks_;
};

/// Gives the sites their fill and their facings.
void sampleField(Surface& surface, const std::function<std::unique_ptr<Field>()>& makeField,
                 Progress progress);

} // namespace hw::fit
