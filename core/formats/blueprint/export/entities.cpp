#include "core/formats/blueprint/export/entities.h"

#include <glm/geometric.hpp>

namespace hw::blueprint {
namespace {

/// The middles of blocks lie on quarter metres in their grids.
Cell placeKeyOf(const glm::dvec3& meters) {
    return glm::clamp(glm::round(meters * 4.0), -1e9, 1e9);
}

void relinkBelow(XmlReader& reader, XmlElement& parent, XmlPatch& patch,
                 const std::function<std::int64_t(std::int64_t)>& relink) {
    reader.forEachChild(parent, [&](XmlElement& child) {
        // A block's Name is its id again, and lists of blocks hold bare numbers.
        if (child.name.ends_with("Id") || child.name == "long" ||
            (child.name == "Name" && child.depth == 2)) {
            const std::int64_t id = entityIdIn(reader.text(child));
            if (const std::int64_t wanted = id == 0 ? 0 : relink(id); wanted != id)
                patch.setText(child, std::to_string(wanted));
        } else if (!child.name.starts_with("ProjectedGrid")) {
            relinkBelow(reader, child, patch, relink);
        }
    });
}

} // namespace

Entities::Entities(const Matching& matching) : matching_(matching), places_(matching.grids.size()) {
    addFromSource();
    for (std::size_t grid = 0; grid < matching.grids.size(); ++grid)
        addCopies(grid);
}

Entity& Entities::add(Entity entity) {
    Entity& added = all_.emplace_back(std::move(entity));
    places_[added.spot.grid][added.spot.anchor] = &added;
    return added;
}

void Entities::addFromSource() {
    const std::vector<SourceGrid>& grids = matching_.outline.ship.grids;
    for (std::size_t grid = 0; grid < grids.size(); ++grid) {
        used_.insert(grids[grid].entityId);
        for (std::size_t block = 0; block < grids[grid].blocks.size(); ++block) {
            const BlockRef ref{grid, block};
            const std::int64_t id = grids[grid].blocks[block].entityId;
            if (id == 0)
                continue;
            used_.insert(id);
            if (!matching_.original.bodies[grid] || !matching_.originalOf(ref))
                continue;
            if (const std::optional<Spot>& spot = matching_.spotOf(ref))
                families_[id].first = &add({*spot, id, id, ref});
            else
                gone_.insert(id);
        }
    }
}

void Entities::addCopies(std::size_t grid) {
    std::unordered_map<TypeId, std::int64_t> savedIds;
    matching_.grids[grid].added.forEach(Box::world(), [&](const Cell& cell, Block block) {
        const std::string_view settings = matching_.catalog().settingsOf(block.type());
        if (settings.empty() || !block.isAnchor() || places_[grid].contains(cell))
            return;
        const auto [saved, isNew] = savedIds.try_emplace(block.type());
        if (isNew)
            saved->second = XmlFields(settings).entityId("EntityId");
        const std::int64_t savedId = saved->second;
        if (savedId == 0)
            return;
        // One from another ship keeps its id, and so its links to the others from there.
        Family& family = families_[savedId];
        const std::int64_t id = used_.insert(savedId).second ? savedId : newId();
        const Entity& entity =
            add({{grid, cell, block}, savedId, id, family.first ? family.first->source : std::nullopt});
        if (!family.first)
            family.first = &entity;
        if (entity.isCopy()) {
            family.copies.push_back(&entity);
            family.copiesByPlace[placeKeyOf(matching_.frameOf(entity.spot).position)] = &entity;
        }
    });
}

const Entity* Entities::find(const Spot& spot) const {
    const auto found = places_[spot.grid].find(spot.anchor);
    return found == places_[spot.grid].end() ? nullptr : found->second;
}

Entity& Entities::at(const Spot& spot) {
    if (const auto found = places_[spot.grid].find(spot.anchor); found != places_[spot.grid].end())
        return *found->second;
    Entity& entity = add({spot, 0, newId()});
    entity.fields["EntityId"] = textElement("EntityId", std::to_string(entity.id));
    return entity;
}

std::int64_t Entities::newId() {
    while (!used_.insert(++lastId_).second) {
    }
    return lastId_;
}

/// Blocks that were copied together stand to each other as their originals do.
std::int64_t Entities::linkFrom(const Entity& copy, std::int64_t savedId) const {
    if (savedId == copy.savedId)
        return copy.id;
    const auto found = families_.find(savedId);
    if (found == families_.end() || found->second.copies.empty())
        return savedId;
    const Family& targets = found->second;
    const Entity& own = *families_.at(copy.savedId).first;
    std::vector<glm::dvec3> arms{
        matching_.frameOf(own.spot).inverse()(matching_.frameOf(targets.first->spot).position)};
    // The originals may have been moved apart since.
    if (own.source && targets.first->source)
        arms.push_back(matching_.originalFrameOf(*own.source)
                           .inverse()(matching_.originalFrameOf(*targets.first->source).position));
    const Placement frame = matching_.frameOf(copy.spot);
    for (const glm::dvec3& arm : arms)
        if (const auto there = targets.copiesByPlace.find(placeKeyOf(frame(arm)));
            there != targets.copiesByPlace.end())
            return there->second->id;
    // A mirror image, or a posed copy of a body, keeps only the distance.
    constexpr std::size_t mostToSearch = 64;
    for (const Entity* const target :
         std::span(targets.copies).first(std::min(targets.copies.size(), mostToSearch)))
        for (const glm::dvec3& arm : arms)
            if (std::abs(glm::length(frame.inverse()(matching_.frameOf(target->spot).position)) -
                         glm::length(arm)) < 1e-3)
                return target->id;
    return savedId;
}

std::string Entities::relinked(const Entity& copy, std::string_view settings) const {
    XmlReader reader(settings);
    XmlPatch patch(settings);
    XmlElement root = reader.root();
    relinkBelow(reader, root, patch, [&](std::int64_t id) { return linkFrom(copy, id); });
    return patch.result();
}

} // namespace hw::blueprint
