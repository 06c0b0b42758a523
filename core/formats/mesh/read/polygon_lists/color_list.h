#pragma once

#include "core/formats/mesh/read/color_scale.h"
#include "core/formats/mesh/read/scene_builder.h"

#include <glm/common.hpp>

namespace hw {

/// Colours whose scale is known only once all have been read.
class ColorList {
public:
    /// A negative alpha stands for none.
    static constexpr float absent = -1;

    void set(std::size_t place, const glm::vec4& channels) {
        colors_.resize(std::max(colors_.size(), place + 1), glm::vec4(absent));
        colors_[place] = channels;
        highest_ = glm::max(highest_, channels);
    }

    /// For numbers whose type says it. Those of 16 bits often hold only 8.
    void declareScale(float scale) { declared_ = scale; }

    std::optional<Argb> at(std::size_t place) const {
        if (place >= colors_.size() || colors_[place].r == absent)
            return std::nullopt;
        const glm::vec4& color = colors_[place];
        return argbOf({glm::vec3(color) / scaleFor(std::max({highest_.r, highest_.g, highest_.b})),
                       color.a < 0 ? 1 : color.a / scaleFor(highest_.a)});
    }

private:
    float scaleFor(float highest) const {
        if (declared_ == 0)
            return fullScaleFor(highest);
        return highest > 255 ? declared_ : 255;
    }

    std::vector<glm::vec4> colors_;
    glm::vec4 highest_{0};
    float declared_ = 0;
};

} // namespace hw
