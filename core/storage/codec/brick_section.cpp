#include "core/storage/codec/brick_section.h"

#include "core/storage/bytes.h"

#include <unordered_map>

namespace hw::shipfile {
namespace {

constexpr int wordsPerLayer = BrickMask::wordCount / brickSide;
constexpr qsizetype paletteEntryBytes = 10;
/// The finish shares the orientation's byte.
constexpr int finishShift = 5;

// Each layer of a mask is stored as its difference from the one before, which is mostly nothing.
void putMask(ByteWriter& out, const BrickMask& mask) {
    BrickMask stored = mask;
    for (int word = wordsPerLayer; word < BrickMask::wordCount; ++word)
        stored.words[word] ^= mask.words[word - wordsPerLayer];
    qToLittleEndian<quint64>(stored.words.data(), BrickMask::wordCount, stored.words.data());
    out.bytes.append(reinterpret_cast<const char*>(stored.words.data()), sizeof stored.words);
}

BrickMask getMask(ByteReader& in) {
    BrickMask mask;
    qFromLittleEndian<quint64>(in.take(sizeof mask.words).data(), BrickMask::wordCount, mask.words.data());
    for (int word = wordsPerLayer; word < BrickMask::wordCount; ++word)
        mask.words[word] ^= mask.words[word - wordsPerLayer];
    return mask;
}

void putBlock(ByteWriter& out, Block block, std::uint16_t fileType) {
    const glm::ivec3 offset = block.offset();
    const auto color = static_cast<int>(block.color());
    const int turnAndFinish = block.orientation().index() | indexOf(block.finish()) << finishShift;
    const std::array<int, paletteEntryBytes> values{fileType,      fileType >> 8, indexOf(block.shape()),
                                                    turnAndFinish, color >> 16,   color >> 8,
                                                    color,         offset.x,      offset.y,
                                                    offset.z};
    std::array<char, paletteEntryBytes> bytes{};
    std::ranges::transform(values, bytes.begin(), [](int value) { return static_cast<char>(value); });
    out.bytes.append(bytes.data(), paletteEntryBytes);
}

Block getBlock(ByteReader& in, const Catalog& catalog, const std::vector<TypeId>& typeIds) {
    const auto fileType = in.get<std::uint16_t>();
    std::array<int, 8> bytes{};
    for (int& byte : bytes)
        byte = in.get<std::uint8_t>();
    const auto [shape, turnAndFinish, red, green, blue, x, y, z] = bytes;
    const int orientation = turnAndFinish & ((1 << finishShift) - 1);
    const int finish = turnAndFinish >> finishShift;
    if (shape >= std::ssize(allShapes()) || finish >= std::ssize(allFinishes))
        failNewer();
    if (fileType >= typeIds.size() || orientation >= Orientation::count ||
        std::max({x, y, z}) >= limits::maxBlockSide)
        failInvalid(brickTag);
    const Block block(typeIds[fileType], red << 16 | green << 8 | blue, allShapes()[shape],
                      Orientation::fromIndex(orientation));
    return catalog.normalized(block.withOffset({x, y, z}).withFinish(allFinishes[finish]));
}

/// Calls `visit(slot, length)` for each run of filled cells that hold one block.
template <class Visitor>
void forEachRun(const Brick& brick, Visitor&& visit) {
    const int cells = brick.cellCount();
    for (int start = 0; start < cells;) {
        const int slot = brick.slotAtRank(start);
        int end = brick.palette().size() == 1 ? cells : start + 1;
        while (end < cells && brick.slotAtRank(end) == slot)
            ++end;
        visit(slot, end - start);
        start = end;
    }
}

/// Turns a section's runs back into bricks.
class RunDecoder {
public:
    RunDecoder(std::vector<Block> palette, QByteArrayView entries, QByteArrayView lengths)
        : palette_(std::move(palette)), localSlots_(palette_.size(), unused), entries_(entries),
          lengths_(lengths) {}

    /// The inside of a solid, or a row of large blocks, is a few bricks many times over. These are shared.
    BrickPtr next(const BrickMask& mask) {
        if (!mask.any())
            return nullptr;
        const QByteArrayView entries = entries_.rest();
        const QByteArrayView lengths = lengths_.rest();
        Decoded& known = byFirstEntry_[ByteReader(entries).getVarint()];
        if (maskOf(known.brick) == mask && entries.startsWith(known.entries) &&
            lengths.startsWith(known.lengths)) {
            entries_.take(known.entries.size());
            lengths_.take(known.lengths.size());
        } else {
            known.brick = decode(mask);
            known.entries = entries.chopped(entries_.rest().size());
            known.lengths = lengths.chopped(lengths_.rest().size());
        }
        return known.brick;
    }

    bool atEnd() const { return entries_.atEnd() && lengths_.atEnd(); }

private:
    static constexpr std::uint16_t unused = 0xFFFF;

    struct Decoded {
        BrickPtr brick;
        QByteArrayView entries;
        QByteArrayView lengths;
    };

    BrickPtr decode(const BrickMask& mask) {
        const auto cells = static_cast<std::uint32_t>(mask.count());
        for (std::uint32_t filled = 0; filled < cells;) {
            const std::uint32_t entry = entries_.getVarint();
            const std::uint32_t further = lengths_.getVarint();
            if (entry >= palette_.size() || further >= cells - filled)
                failInvalid(brickTag);
            if (further + 1 == cells)
                return Brick::uniform(mask, palette_[entry]);
            std::fill_n(slots_.begin() + filled, further + 1, localSlotOf(entry));
            filled += further + 1;
        }
        BrickPtr brick =
            Brick::fromSlots(mask, blocks_, std::span<const std::uint16_t>(slots_.data(), cells));
        for (const std::uint32_t entry : usedEntries_)
            localSlots_[entry] = unused;
        usedEntries_.clear();
        blocks_.clear();
        return brick;
    }

    std::uint16_t localSlotOf(std::uint32_t entry) {
        if (localSlots_[entry] == unused) {
            localSlots_[entry] = static_cast<std::uint16_t>(blocks_.size());
            blocks_.push_back(palette_[entry]);
            usedEntries_.push_back(entry);
        }
        return localSlots_[entry];
    }

    std::vector<Block> palette_;
    /// For each entry of `palette_`, its place in `blocks_`, the palette of the brick in hand.
    std::vector<std::uint16_t> localSlots_;
    ByteReader entries_;
    ByteReader lengths_;
    std::unordered_map<std::uint32_t, Decoded> byFirstEntry_;
    std::vector<Block> blocks_;
    std::vector<std::uint32_t> usedEntries_;
    std::array<std::uint16_t, brickCells> slots_{};
};

} // namespace

QByteArray encodeBricks(std::span<const PlacedBrick> bricks, const std::vector<std::uint16_t>& fileTypes,
                        Packing packing) {
    ByteWriter out;
    for (int axis = 0; axis < 3; ++axis)
        for (const PlacedBrick& placed : bricks)
            out.put(static_cast<std::int16_t>(placed.coord[axis]));

    ByteWriter palette;
    ByteWriter entries;
    ByteWriter lengths;
    std::unordered_map<Block, std::uint32_t, BlockHash> known;
    std::vector<std::uint32_t> entryOfSlot;
    // A brick that stands in many places is worked out once.
    std::unordered_map<const Brick*, std::pair<QByteArray, QByteArray>> runsOf;
    for (const PlacedBrick& placed : bricks) {
        putMask(out, maskOf(placed.brick));
        if (!placed.brick)
            continue;
        if (const auto runs = runsOf.find(placed.brick.get()); runs != runsOf.end()) {
            entries.bytes += runs->second.first;
            lengths.bytes += runs->second.second;
            continue;
        }
        const std::pair start(entries.bytes.size(), lengths.bytes.size());
        entryOfSlot.clear();
        for (const Block block : placed.brick->palette()) {
            const auto next = static_cast<std::uint32_t>(palette.bytes.size() / paletteEntryBytes);
            // Among very many different blocks, looking for repeats takes most of the time.
            const bool looks = packing == Packing::Small || known.size() < brickCells;
            const std::uint32_t entry = looks ? known.try_emplace(block, next).first->second : next;
            if (entry == next)
                putBlock(palette, block, fileTypes[block.type()]);
            entryOfSlot.push_back(entry);
        }
        forEachRun(*placed.brick, [&](int slot, int length) {
            entries.putVarint(entryOfSlot[slot]);
            lengths.putVarint(length - 1);
        });
        runsOf[placed.brick.get()] = {entries.bytes.sliced(start.first), lengths.bytes.sliced(start.second)};
    }
    for (const ByteWriter* stream : {&palette, &entries, &lengths})
        out.putSized(stream->bytes);
    return out.bytes;
}

std::uint64_t decodeBricks(QByteArrayView contents, const Catalog& catalog,
                           const std::vector<TypeId>& typeIds, std::span<PlacedBrick> bricks) {
    ByteReader in(contents);
    for (int axis = 0; axis < 3; ++axis)
        for (PlacedBrick& placed : bricks)
            placed.coord[axis] = in.get<std::int16_t>();
    ByteReader masks(in.take(bricks.size() * sizeof(BrickMask)));

    ByteReader entries(in.getSized());
    std::vector<Block> palette(entries.rest().size() / paletteEntryBytes);
    for (Block& block : palette)
        block = getBlock(entries, catalog, typeIds);
    const QByteArrayView runEntries = in.getSized();
    RunDecoder runs(std::move(palette), runEntries, in.getSized());

    std::uint64_t cells = 0;
    for (PlacedBrick& placed : bricks) {
        placed.brick = runs.next(getMask(masks));
        cells += placed.brick ? placed.brick->cellCount() : 0;
    }
    if (!in.atEnd() || !entries.atEnd() || !runs.atEnd())
        failInvalid(brickTag);
    return cells;
}

} // namespace hw::shipfile
