#include "core/storage/codec/ship_codec.h"

#include "core/base/parallel.h"
#include "core/platform/process.h"
#include "core/storage/codec/body_bricks.h"
#include "core/storage/codec/body_section.h"
#include "core/storage/codec/brick_section.h"
#include "core/storage/codec/head_section.h"
#include "core/storage/codec/loft_section.h"
#include "core/storage/codec/model_codec.h"
#include "core/storage/codec/settings_section.h"
#include "core/storage/codec/type_section.h"
#include "core/storage/codec/whole_blocks.h"
#include "core/storage/failure.h"

#include <QCoreApplication>

namespace hw {
namespace {

using namespace shipfile;

struct ShipCodecText {
    Q_DECLARE_TR_FUNCTIONS(ShipCodecText)
};

/// In a change alone: the tags of the attachments that it removes.
constexpr std::string_view dropTag = "DROP";
constexpr std::array coreTags{headTag, typeTag, brickTag,        dropTag,    bodyTag,
                              gridTag, loftTag, formerPlacesTag, settingsTag};
constexpr std::uint64_t maxSmallSectionBytes = 32 << 20;

void requireAttachmentsFit(std::uint64_t count, std::uint64_t bytes) {
    if (count > maxAttachments || bytes > maxAttachmentBytes)
        throw FileError(ShipCodecText::tr("A ship holds at most %1 attachments, of %2 MiB in all.")
                            .arg(maxAttachments)
                            .arg(maxAttachmentBytes >> 20));
}

std::size_t sectionsFor(std::uint64_t bricks) {
    return (bricks + bricksPerSection - 1) / bricksPerSection;
}

template <class Element>
std::span<Element> bricksOfSection(std::span<Element> bricks, std::size_t section) {
    const std::span<Element> rest = bricks.subspan(section * bricksPerSection);
    return rest.first(std::min(rest.size(), bricksPerSection));
}

struct Encoded {
    std::vector<QByteArray> sections;
    /// The oldest format that holds them, so that older programs open all that they can.
    std::uint32_t version = 1;

    void addForBodies(std::string_view tag, const QByteArray& contents) {
        sections.push_back(packSection(tag, SectionKind::Core, contents));
        version = std::max(version, 3U);
    }
};

/// `stored` marks, by TypeId, the types to store even if no brick uses them.
Encoded encodeSections(const Ship& ship, const BodyBricks& owned, std::vector<bool> stored, Packing packing,
                       Progress progress) {
    const std::vector<PlacedBrick>& bricks = owned.bricks();
    stored.resize(ship.catalog->idLimit());
    std::vector<TypeId> configured;
    Shape highest = Shape::Cube;
    bool hasFinishes = false;
    for (const PlacedBrick& placed : bricks) {
        if (!placed.brick)
            continue;
        for (const Block block : placed.brick->palette()) {
            if (const TypeId plain = ship.catalog->plainOf(block.type());
                !stored[block.type()] && plain != block.type()) {
                configured.push_back(block.type());
                stored[plain] = true;
            }
            stored[block.type()] = true;
            highest = std::max(highest, block.shape());
            hasFinishes = hasFinishes || block.finish() != Finish::Matte;
        }
    }
    std::vector<const BlockType*> types;
    for (std::size_t id = 1; id <= ship.catalog->types().size(); ++id)
        if (stored[id])
            types.push_back(&ship.catalog->types()[id - 1]);
    std::sort(types.begin(), types.end(),
              [](const BlockType* a, const BlockType* b) { return a->id < b->id; });
    for (const BlockType* type : types)
        if (!type->shapeMassKg.empty())
            highest = std::max(highest, type->shapeMassKg.rbegin()->first);
    std::vector<std::uint16_t> fileTypes(stored.size());
    for (std::size_t place = 0; place < types.size(); ++place)
        fileTypes[ship.catalog->find(types[place]->id)] = static_cast<std::uint16_t>(place);

    std::vector<QByteArray> sections{packSection(headTag, SectionKind::Core, encodeHead(ship, bricks)),
                                     packSection(typeTag, SectionKind::Core, encodeTypes(types))};
    if (!configured.empty())
        sections.push_back(packSection(settingsTag, SectionKind::Core,
                                       encodeSettings(*ship.catalog, configured, types.size(), fileTypes)));
    const std::size_t first = sections.size();
    sections.resize(first + sectionsFor(bricks.size()));
    const auto packBricks = [&](std::size_t i) {
        const QByteArray contents = encodeBricks(bricksOfSection(std::span(bricks), i), fileTypes, packing);
        sections[first + i] = packSection(brickTag, SectionKind::Core, contents, packing);
    };
    parallelFor(sections.size() - first, packBricks, progress, 1);

    std::uint64_t attachedBytes = 0;
    for (const auto& [tag, bytes] : ship.attachments) {
        if (!bytes)
            continue;
        requireAttachmentsFit(ship.attachments.size(), attachedBytes += bytes->size());
        progress.throwIfCancelled();
        sections.push_back(packSection(tag, SectionKind::Attachment, *bytes, packing));
    }
    Encoded encoded{std::move(sections),
                    isIn(ShapeSet::Basic, highest) && ship.shapeSet == ShapeSet::All ? 1U : 2U};
    // An older program would drop a model when it saves.
    if (hasFinishes ||
        std::ranges::any_of(types, [](const BlockType* type) { return type->model != usualModelOf(*type); }))
        encoded.version = 4;
    if (!configured.empty() || std::ranges::any_of(ship.bodies().all(), &Body::ownGrid))
        encoded.version = 5;
    if (!owned.gridSection().isEmpty())
        encoded.addForBodies(gridTag, owned.gridSection());
    return encoded;
}

/// Adds the types to the ship's catalogue, and returns their TypeIds.
std::vector<TypeId> adoptTypes(std::vector<BlockType> types, GridProperties& ship) {
    std::shared_ptr<Catalog> extended;
    std::vector<TypeId> ids;
    for (BlockType& type : types) {
        TypeId id = ship.catalog->find(type.id);
        if (id == 0 || (*ship.catalog)[id] != type) {
            if (!extended)
                ship.catalog = extended = std::make_shared<Catalog>(*ship.catalog);
            id = extended->add(std::move(type));
        }
        ids.push_back(id);
    }
    return ids;
}

/// A ship takes about as much memory as its unpacked blocks do, and a small file can hold very many.
void requireRoomFor(const std::vector<Section>& brickSections) {
    double bytes = 0;
    for (const Section& section : brickSections)
        bytes += static_cast<double>(std::min<std::uint64_t>(section.size, maxBrickSectionBytes));
    const double room = static_cast<double>(platform::physicalMemoryBytes()) / 2;
    if (bytes > room)
        throw LimitExceeded(LimitExceeded::Kind::MemoryBytes, bytes, room);
}

std::vector<PlacedBrick> decodeAllBricks(const std::vector<Section>& sections, const Counts& counts,
                                         const Catalog& catalog, const std::vector<TypeId>& typeIds,
                                         Progress progress) {
    if (sections.size() != sectionsFor(counts.bricks))
        failInvalid(brickTag);
    std::vector<PlacedBrick> bricks(counts.bricks);
    std::atomic<std::uint64_t> cells{0};
    const auto decodeSection = [&](std::size_t i) {
        cells += decodeBricks(sections[i].contents(maxBrickSectionBytes), catalog, typeIds,
                              bricksOfSection(std::span(bricks), i));
        if (cells > counts.cells)
            failInvalid(brickTag);
    };
    parallelFor(sections.size(), decodeSection, progress, 1);
    if (cells != counts.cells)
        failInvalid(brickTag);
    return bricks;
}

/// Writes what the file holds over `ship`, and returns the counts that the file declares.
Counts decodeOnto(Ship& ship, QByteArrayView bytes, Progress progress, ShipUse use = ShipUse::Ship) {
    std::map<std::string, std::vector<Section>, std::less<>> core;
    std::map<std::string, Section> attached;
    std::uint64_t attachedBytes = 0;
    for (const Section& section : splitSections(bytes)) {
        if (section.kind == SectionKind::Attachment) {
            if (use == ShipUse::Model)
                continue;
            if (!attached.emplace(section.tag, section).second)
                failInvalid(section.tag);
            attachedBytes += std::min(section.size, maxAttachmentBytes + 1);
        } else if (std::ranges::count(coreTags, section.tag) > 0) {
            core[section.tag].push_back(section);
        } else {
            failNewer();
        }
    }
    requireAttachmentsFit(attached.size(), attachedBytes);
    requireRoomFor(core[std::string(brickTag)]);
    const auto contentsOfOnly = [&](std::string_view tag) {
        const auto found = core.find(tag);
        if (found == core.end() || found->second.size() != 1)
            failInvalid(tag);
        return found->second.front().contents(tag == bodyTag       ? maxBodySectionBytes
                                              : tag == settingsTag ? maxAttachmentBytes
                                              : tag == loftTag     ? maxLoftSectionBytes
                                                                   : maxSmallSectionBytes);
    };

    const Counts counts = decodeHead(contentsOfOnly(headTag), ship);
    if (use == ShipUse::Model)
        requireModelFits({0, counts.cells, counts.bricks}, 1);
    std::vector<TypeId> typeIds = adoptTypes(decodeTypes(contentsOfOnly(typeTag), use), ship);
    if (core.contains(settingsTag))
        adoptSettings(contentsOfOnly(settingsTag), use, ship, typeIds);
    const auto contentsIfAny = [&](std::string_view tag) {
        return core.contains(tag) ? contentsOfOnly(tag) : std::string();
    };
    if (core.contains(bodyTag))
        replaceBodies(ship, decodeBodies(contentsOfOnly(bodyTag)), contentsIfAny(formerPlacesTag));
    setBodyBricks(ship,
                  decodeAllBricks(core[std::string(brickTag)], counts, *ship.catalog, typeIds, progress),
                  contentsIfAny(gridTag));
    if (core.contains(loftTag))
        ship.setLofts(decodeLofts(contentsOfOnly(loftTag), ship.bodies()));
    ship.requireWithinLimits();
    if (core.contains(dropTag)) {
        const std::string tags = contentsOfOnly(dropTag);
        for (std::size_t at = 0; at < tags.size(); at += 4)
            ship.attachments.erase(tags.substr(at, 4));
    }
    for (const auto& [tag, section] : attached)
        ship.attachments[tag] = std::make_shared<const std::string>(section.contents(maxAttachmentBytes));
    return counts;
}

} // namespace

QByteArray encodeShip(const Ship& ship, Progress progress, Packing packing) {
    BodyBricks bricks;
    for (const BodyId owner : ship.bodies().owners())
        bricks.add(ship.bodies().placeOf(owner), wholeBlocks(ship.gridOf(owner)).bricks());
    Encoded encoded = encodeSections(ship, bricks, {}, packing, progress);
    if (ship.bodies() != *BodyTree::plain())
        encoded.addForBodies(bodyTag, encodeBodies(ship.bodies()));
    if (!ship.lofts()->empty())
        encoded.addForBodies(loftTag, encodeLofts(ship));
    return joinSections(encoded.sections, encoded.version);
}

Ship decodeShip(QByteArrayView bytes, CatalogPtr base, Progress progress, ShipUse use) {
    Ship ship(std::move(base));
    std::uint64_t bricksLeft = decodeOnto(ship, bytes, progress, use).bricks;
    for (const BodyId owner : ship.bodies().owners())
        bricksLeft -= ship.blocksOf(owner).brickCount();
    if (bricksLeft != 0)
        failInvalid(brickTag);
    for (const BodyId owner : ship.bodies().owners()) {
        if (const Octree broken = brokenCells(ship.gridOf(owner)); !broken.empty()) {
            const Cell near = broken.bounds().min;
            throw FileError(ShipCodecText::tr(
                                "The file is damaged: a block of several cells near %1, %2, %3 is not whole.")
                                .arg(near.x)
                                .arg(near.y)
                                .arg(near.z));
        }
    }
    return ship;
}

QByteArray encodeChange(const Ship& before, const Ship& after) {
    const BodyTree& bodies = after.bodies();
    std::vector<BodyId> owners = before.ownersThatDiffer(after);
    std::erase_if(owners, [&](BodyId id) { return !bodies.contains(id) || bodies[id].copyOf; });
    std::ranges::sort(owners, {}, [&](BodyId id) { return bodies.placeOf(id); });
    BodyBricks bricks;
    for (const BodyId owner : owners) {
        std::vector<PlacedBrick> own;
        for (BrickChange& change : before.ownedBlocks(owner).changesTo(after.ownedBlocks(owner)))
            own.push_back({change.coord, std::move(change.after)});
        bricks.add(bodies.placeOf(owner), std::move(own));
    }

    std::vector<bool> redefined(after.catalog->types().size() + 1);
    const std::size_t shared = std::min(before.catalog->types().size(), after.catalog->types().size());
    for (std::size_t i = 0; before.catalog != after.catalog && i < shared; ++i)
        redefined[i + 1] = before.catalog->types()[i] != after.catalog->types()[i];

    Ship changed = after;
    std::string dropped;
    for (const auto& [tag, bytes] : before.attachments) {
        const auto kept = changed.attachments.find(tag);
        if (kept == changed.attachments.end() || !kept->second)
            dropped += tag;
        else if (kept->second == bytes)
            changed.attachments.erase(kept);
    }
    Encoded encoded = encodeSections(changed, bricks, redefined, Packing::Quick, {});
    if (!dropped.empty())
        encoded.sections.push_back(packSection(dropTag, SectionKind::Core, dropped));
    if (bodies != before.bodies()) {
        encoded.addForBodies(bodyTag, encodeBodies(bodies));
        encoded.addForBodies(formerPlacesTag, encodeFormerPlaces(before.bodies(), bodies));
    }
    // Reading new bodies or blocks would end the lofts that stay.
    const auto hasLoft = [&](BodyId id) { return after.loftOf(id) != nullptr; };
    if (before.lofts() != after.lofts() || std::ranges::any_of(owners, hasLoft) ||
        (!after.lofts()->empty() && bodies != before.bodies()))
        encoded.addForBodies(loftTag, encodeLofts(after));
    return joinSections(encoded.sections, encoded.version);
}

Ship withChange(Ship before, QByteArrayView change) {
    decodeOnto(before, change, {});
    return before;
}

} // namespace hw
