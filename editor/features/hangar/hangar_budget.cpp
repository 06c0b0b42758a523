#include "editor/features/hangar/hangar_budget.h"

namespace hw {
namespace {

/// The image, its texture, and the texture's smaller levels.
constexpr std::size_t bytesPerHangarPixel = 10;

} // namespace

qint64 HangarBudget::pixelsForEach(std::size_t images) const {
    const std::size_t share = bytes / 2 / bytesPerHangarPixel / std::max<std::size_t>(images, 1);
    return static_cast<qint64>(std::bit_floor(std::clamp<std::size_t>(share, 1, 4096 * 4096)));
}

std::size_t HangarBudget::bytesBeside(std::size_t images) const {
    return bytes - std::min<std::size_t>(bytes, images * pixelsForEach(images) * bytesPerHangarPixel);
}

std::size_t HangarBudget::bytesOf(const HangarModel& model) {
    std::size_t own = 0;
    if (const auto* mesh = std::get_if<std::shared_ptr<const SceneMesh>>(&model.content))
        own = (*mesh)->corners.size() * sizeof(glm::vec3);
    if (const auto* ship = std::get_if<std::shared_ptr<const Ship>>(&model.content)) {
        for (const BodyId owner : (*ship)->bodies().owners())
            own += (*ship)->blocksOf(owner).memoryBytes();
        for (const auto& [tag, attached] : (*ship)->attachments)
            own += attached ? attached->size() : 0;
    }
    // The renderer's buffers take about as much again.
    return 2 * own;
}

} // namespace hw
