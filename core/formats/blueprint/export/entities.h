#pragma once

#include "core/formats/blueprint/block_xml.h"
#include "core/formats/blueprint/export/matching.h"

#include <deque>
#include <unordered_set>

namespace hw::blueprint {

/// A block that others can name, by its `EntityId`.
struct Entity {
    Spot spot;
    /// The id in its settings. Zero for a new block.
    std::int64_t savedId = 0;
    std::int64_t id = 0;
    /// The block of the source that it is, or is a copy of.
    std::optional<BlockRef> source = {};
    /// What its XML is to get, besides its place and its paint.
    BlockFields fields = {};

    bool isCopy() const { return savedId != 0 && id != savedId; }
};

/// The entities of an export. A block that moves keeps its id, and a copy gets a new one.
class Entities {
public:
    explicit Entities(const Matching& matching);

    std::deque<Entity>& all() { return all_; }
    const std::deque<Entity>& all() const { return all_; }
    const Entity* find(const Spot& spot) const;
    /// Gives the block an id if it has none.
    Entity& at(const Spot& spot);
    std::int64_t newId();

    /// Whether the source had a block of this id, and the export has none.
    bool isGone(std::int64_t id) const { return gone_.contains(id); }
    /// What a link to `savedId` in the copy's settings should name: the block that was copied along with it,
    /// or else the same one as before.
    std::int64_t linkFrom(const Entity& copy, std::int64_t savedId) const;
    /// The copy's settings, with all its links so rewritten.
    std::string relinked(const Entity& copy, std::string_view settings) const;

private:
    /// All blocks that have one id in their settings.
    struct Family {
        const Entity* first = nullptr;
        std::vector<const Entity*> copies;
        std::unordered_map<Cell, const Entity*, CellHash> copiesByPlace;
    };

    Entity& add(Entity entity);
    void addFromSource();
    void addCopies(std::size_t grid);

    const Matching& matching_;
    std::deque<Entity> all_;
    /// By grid and anchor.
    std::vector<std::unordered_map<Cell, Entity*, CellHash>> places_;
    std::unordered_map<std::int64_t, Family> families_;
    std::unordered_set<std::int64_t> used_;
    std::unordered_set<std::int64_t> gone_;
    /// The game's own have seventeen or eighteen digits.
    std::int64_t lastId_ = 100'000'000'000'000'000;
};

} // namespace hw::blueprint
