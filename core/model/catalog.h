#pragma once

#include "core/model/block.h"

#include <map>
#include <memory>
#include <string>
#include <unordered_map>

namespace hw {

/// What a type is for. It decides the marking that is drawn and the checks that apply.
enum class BlockKind : std::uint8_t {
    Structure,
    Glass,
    Light,
    Door,
    Cockpit,
    Reactor,
    Thruster,
    Gun,
    Cargo,
    Device
};

std::string_view nameOf(BlockKind kind);
std::optional<BlockKind> blockKindNamed(std::string_view name);

struct DeviceModel;
struct GameBlock;

/// Shares a model among types. Two are equal where their models are.
struct ModelRef : std::shared_ptr<const DeviceModel> {
    friend bool operator==(const ModelRef& a, const ModelRef& b);
};

/// Figures are for one whole block of the main body, whatever its size.
struct BlockType {
    std::string id;
    /// UTF-8, for people. The built-in names are translated where they are shown.
    std::string name;
    BlockKind kind = BlockKind::Structure;
    Color color = 0xC8CCD0;
    /// Cells along the block's own axes.
    glm::ivec3 size{1};
    /// Whether it comes in every shape, or as a cube alone.
    bool allShapes = false;
    double massKg = 0;
    /// Replaces a shape's share by volume of `massKg`.
    std::map<Shape, double> shapeMassKg;
    double thrustN = 0;
    double powerSupplyW = 0;
    double powerDemandW = 0;
    double cargoKg = 0;
    /// Whether its power figures and its airtightness are known, so that checks may rely on them.
    bool figuresKnown = true;
    /// What it looks like. Null for a marked box.
    ModelRef model = {};

    bool allows(Shape shape) const { return allShapes || shape == Shape::Cube; }
    bool isSeeThrough() const { return kind == BlockKind::Glass; }
    bool glows() const { return kind == BlockKind::Light; }
    /// Whether it is a block of Space Engineers, whose figures hold at any block size.
    bool isFromGame() const { return id.starts_with("se:"); }
    bool hasSeveralCells() const { return size != glm::ivec3(1); }
    /// Whether turning a cube of this type makes a difference.
    bool isDirectional() const { return !allShapes; }

    friend bool operator==(const BlockType&, const BlockType&) = default;
};

/// The block types that a ship may use. Types are never removed, so a TypeId stays valid in every
/// catalogue that was made by adding to this one.
///
/// A block may have **settings**, such as a name or a script, which the model does not look into. A type with
/// settings is a **configured** type, and has a TypeId of its own. So settings go wherever their block goes.
/// In all else it is its **plain** type, and `types` does not list it.
class Catalog {
public:
    /// A type with the same id is replaced, and keeps its TypeId.
    TypeId add(BlockType type);

    /// Zero where there is none.
    TypeId find(std::string_view id) const;
    const BlockType& operator[](TypeId type) const { return types_[plainOf(type) - 1]; }
    /// The type at position i has the TypeId i + 1.
    const std::vector<BlockType>& types() const { return types_; }
    /// Null unless it is an `se:` type that the game has.
    const GameBlock* gameBlock(TypeId type) const { return gameBlocks_[plainOf(type) - 1]; }

    TypeId plainOf(TypeId type) const {
        return type <= types_.size() ? type : configured_[limits::maxTypes - type].plain;
    }
    Block plain(Block block) const { return block.withType(plainOf(block.type())); }
    /// Empty for a plain type.
    std::string_view settingsOf(TypeId type) const;
    /// The type with these settings, which is added if it is new. It is the plain type where there are no
    /// settings, or no TypeIds are left for them.
    TypeId configured(TypeId type, std::string_view settings);
    std::vector<TypeId> configuredTypes() const;
    std::size_t configuredCount() const { return configured_.size(); }
    /// Above every TypeId in use, for tables by TypeId.
    std::size_t idLimit() const { return (configured_.empty() ? types_.size() : limits::maxTypes) + 1; }
    /// Lets the twin of each handed block have its settings, for when it is mirrored.
    void addSettingsOfTwins();

    /// A cube of the type in its own colour. The type must exist.
    Block block(std::string_view id) const;

    /// The one form of all blocks that look and act the same. Ships hold no other, so that equal ships
    /// compare equal: a shape that the type lacks becomes a cube, and turns that change nothing are dropped.
    Block normalized(Block block) const;

    /// Cells along the ship's axes.
    glm::ivec3 extentOf(Block block) const;
    /// All the cells of the block that has `block` at `cell`.
    Box cellsOf(const Cell& cell, Block block) const;

    /// The normalized block that a cell holds once its ship is turned or mirrored. A block of the game is
    /// mirrored by the game's rule, and a handed one becomes its twin where the catalogue has that.
    Block mapped(Block block, const AxisMap& map) const;

    friend bool operator==(const Catalog& a, const Catalog& b) {
        return a.types_ == b.types_ && a.configured_ == b.configured_;
    }

private:
    struct Configured {
        TypeId plain = 0;
        std::shared_ptr<const std::string> settings;

        friend bool operator==(const Configured& a, const Configured& b) {
            return a.plain == b.plain && (a.settings == b.settings || *a.settings == *b.settings);
        }
    };
    /// Its text belongs to a Configured.
    using SettingsKey = std::pair<TypeId, std::string_view>;
    struct SettingsHash {
        std::size_t operator()(const SettingsKey& key) const {
            return std::hash<std::string_view>()(key.second) + key.first;
        }
    };

    /// The type itself where it has none.
    TypeId twinOf(TypeId type) const;
    Block turned(Block block, const AxisMap& map) const;

    std::vector<BlockType> types_;
    std::map<std::string, TypeId, std::less<>> ids_;
    std::vector<const GameBlock*> gameBlocks_;
    /// Their TypeIds count down from the highest.
    std::vector<Configured> configured_;
    std::unordered_map<SettingsKey, TypeId, SettingsHash> configuredIds_;
};

using CatalogPtr = std::shared_ptr<const Catalog>;

} // namespace hw
