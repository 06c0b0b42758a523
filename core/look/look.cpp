#include "core/look/look.h"

#include "core/look/look_json.h"
#include "core/storage/failure.h"

namespace hw {

Livery Look::wornLivery() const {
    const Livery* const worn = findNamed(liveries, livery);
    return worn ? *worn : Livery();
}

std::shared_ptr<const std::string> storedLookOf(const Ship& ship) {
    const auto found = ship.attachments.find(Look::tag);
    return found == ship.attachments.end() ? nullptr : found->second;
}

Look checkedLookOf(const Ship& ship) {
    const std::shared_ptr<const std::string> stored = storedLookOf(ship);
    return stored ? parseLook(QByteArray::fromStdString(*stored)) : Look();
}

Look lookOf(const Ship& ship) {
    try {
        return checkedLookOf(ship);
    } catch (const FileError&) {
        return {};
    }
}

Ship withLook(Ship ship, const Look& look) {
    if (look == lookOf(ship))
        return ship;
    if (look == Look()) {
        ship.attachments.erase(Look::tag);
        return ship;
    }
    const QByteArray json = serializeLook(look);
    parseLook(json);
    ship.attachments[Look::tag] = std::make_shared<const std::string>(json.toStdString());
    return ship;
}

Ship withLiveryApplied(Ship ship, Progress progress) {
    Look look = lookOf(ship);
    const Livery livery = look.wornLivery();
    const auto repaint = [&](Block block) { return block.withPaint(livery(block.paint())); };
    if (!livery.paints.empty())
        changeBlocks(ship, repaint, progress);
    look.liveries.clear();
    look.livery.clear();
    return withLook(std::move(ship), look);
}

Ship withLiveriesFollowing(Ship ship, Paint from, Paint to) {
    Look look = lookOf(ship);
    if (look.liveries.empty() || std::ranges::count(paintsOf(tallyBlocks(ship)), to) > 0)
        return ship;
    for (Livery& livery : look.liveries)
        if (livery.paints.contains(from) && livery.paints.size() < Look::maxLiveryPaints)
            livery.paints[to] = livery(from);
    return withLook(std::move(ship), look);
}

std::vector<Paint> paintsOf(const std::vector<BlockTally>& tally) {
    std::map<Paint, std::uint64_t> cells;
    for (const BlockTally& each : tally)
        cells[each.block.paint()] += each.cells;
    std::vector<std::pair<Paint, std::uint64_t>> counted(cells.begin(), cells.end());
    std::ranges::stable_sort(counted, std::greater(), &std::pair<Paint, std::uint64_t>::second);
    std::vector<Paint> paints(counted.size());
    std::ranges::transform(counted, paints.begin(), &std::pair<Paint, std::uint64_t>::first);
    return paints;
}

} // namespace hw
