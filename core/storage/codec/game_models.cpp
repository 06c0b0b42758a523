#include "core/storage/codec/game_models.h"

#include "core/model/device_model.h"
#include "core/model/game/armor.h"
#include "core/model/game/data_table.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/input_file.h"

#include <mutex>

namespace hw {
namespace {

// resources/sample_sources/game_kit.py has the same two figures.
/// The side of the cube about a model's origin that stands for the block's box.
constexpr double gameModelCells = 24;
constexpr Color gameCasingColor = 0x808890;

/// A star stands for any letters.
bool fitsPattern(std::string_view text, std::string_view pattern) {
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos)
        return text == pattern;
    if (!text.starts_with(pattern.substr(0, star)))
        return false;
    for (std::size_t rest = star; rest <= text.size(); ++rest)
        if (fitsPattern(text.substr(rest), pattern.substr(star + 1)))
            return true;
    return false;
}

class GameModels {
public:
    GameModels() {
        forEachDataRow("space-engineers-models.tsv", [this](const DataRow& row) {
            for (const std::string_view pattern : splitAt(' ', row.text("blocks")))
                rules_.push_back(
                    {std::string(pattern), std::string(row.text("model")), std::string(row.text("turn"))});
        });
    }

    ModelRef of(const GameBlock& block) {
        const std::scoped_lock lock(mutex_);
        const auto [entry, isNew] = byBlock_.try_emplace(&block);
        if (!isNew || Armor::of(block.id))
            return entry->second;
        const std::string name = block.id.type + '/' + block.id.subtype;
        const auto rule =
            std::ranges::find_if(rules_, [&](const Rule& each) { return fitsPattern(name, each.pattern); });
        if (rule != rules_.end() && rule->model != "none")
            entry->second = loaded(*rule);
        return entry->second;
    }

private:
    struct Rule {
        std::string pattern;
        std::string model;
        std::string turn;
    };

    ModelRef loaded(const Rule& rule) {
        const std::string name = "game/" + rule.model + ' ' + rule.turn;
        ModelRef& shared = byName_[name];
        if (shared)
            return shared;
        glm::dvec3 turn(0);
        int axis = 0;
        for (const std::string_view degrees : splitAt(',', rule.turn))
            turn[axis++] = builtInNumber(degrees);
        const QString path = ":/data/models/game/" + QString::fromStdString(rule.model) + ".ship";
        const auto model = std::make_shared<DeviceModel>(
            decodeShip(readFile(path, mebibyte), std::make_shared<const Catalog>(), {}, ShipUse::Model), name,
            Placement{glm::dvec3(0), rotationOf(turn) / gameModelCells});
        model->builtInColor = gameCasingColor;
        return shared = {model};
    }

    /// The first that fits decides.
    std::vector<Rule> rules_;
    std::mutex mutex_;
    std::map<const GameBlock*, ModelRef> byBlock_;
    std::map<std::string, ModelRef> byName_;
};

} // namespace

ModelRef gameModelOf(const BlockType& type) {
    const std::optional<GameId> id = GameId::ofTypeId(type.id);
    const GameBlock* const block = id ? findGameBlock(*id) : nullptr;
    if (!block || type.allShapes || type.size != block->size)
        return {};
    static GameModels models;
    return models.of(*block);
}

} // namespace hw
