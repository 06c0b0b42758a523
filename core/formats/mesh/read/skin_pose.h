#pragma once

#include <glm/mat4x4.hpp>

#include <vector>

namespace hw {

/// Moves a mesh's vertices by the joints of its skin.
class SkinPose {
public:
    explicit SkinPose(std::vector<glm::vec3> vertices)
        : vertices_(std::move(vertices)), sums_(vertices_.size(), glm::dvec4(0)) {}

    void addPull(std::size_t vertex, const glm::dmat4& joint, double weight) {
        sums_[vertex] += glm::dvec4(glm::dvec3(joint * glm::dvec4(vertices_[vertex], 1)), 1) * weight;
    }

    /// `rest` places the vertices that no joint pulls.
    std::vector<glm::vec3> finish(const glm::dmat4& rest) {
        for (std::size_t i = 0; i < vertices_.size(); ++i)
            vertices_[i] = sums_[i].w > 0 ? sums_[i] / sums_[i].w : rest * glm::dvec4(vertices_[i], 1);
        return std::move(vertices_);
    }

private:
    std::vector<glm::vec3> vertices_;
    /// The weighted places, and the sum of the weights.
    std::vector<glm::dvec4> sums_;
};

} // namespace hw
