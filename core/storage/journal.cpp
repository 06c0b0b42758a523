#include "core/storage/journal.h"

#include "core/storage/bytes.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/codec/whole_blocks.h"
#include "core/storage/failure.h"
#include "core/storage/output_file.h"

namespace hw {
namespace {

struct JournalText {
    Q_DECLARE_TR_FUNCTIONS(JournalText)
};

constexpr std::string_view journalMagic = "HWJRNL1\n";
constexpr qsizetype lengthBytes = 8;
/// A record's length and checksum.
constexpr qsizetype frameBytes = lengthBytes + 4;
/// A checkpoint is due once the changes outweigh the last one and this, so its cost is shared among them.
constexpr qint64 minBytesBetweenCheckpoints = 1 << 20;

/// `blocks` is a whole ship in a file's first record, and a change in the others.
QByteArray recordOf(const JournalEntry& entry, const QByteArray& blocks) {
    ByteWriter body;
    body.put<std::int64_t>(entry.timeMs);
    body.put<std::uint8_t>(entry.modified ? 1 : 0);
    body.putSized(entry.savePath.toUtf8());
    body.putSized(entry.sourcePath.toUtf8());
    ByteWriter record;
    record.bytes.reserve(frameBytes + body.bytes.size() + blocks.size());
    record.put<std::uint64_t>(body.bytes.size() + blocks.size());
    record.bytes.append(body.bytes).append(blocks);
    record.put(checksumOf(record.bytes));
    return record.bytes;
}

QByteArray checkpointOf(const JournalEntry& entry) {
    return recordOf(entry, encodeShip(entry.ship, {}, shipfile::Packing::Quick));
}

/// The bodies of the records up to the first that is cut or damaged.
std::vector<QByteArrayView> wholeRecordsIn(QByteArrayView bytes) {
    std::vector<QByteArrayView> bodies;
    while (bytes.size() >= frameBytes) {
        ByteReader in(bytes);
        const auto length = in.get<std::uint64_t>();
        if (length > static_cast<std::uint64_t>(bytes.size() - frameBytes))
            break;
        const QByteArrayView body = in.take(length);
        if (in.get<std::uint32_t>() != checksumOf(bytes.first(lengthBytes + body.size())))
            break;
        bodies.push_back(body);
        bytes = in.rest();
    }
    return bodies;
}

/// Fills in all but the ship, and returns the bytes of that.
QByteArrayView readRecord(QByteArrayView body, JournalEntry& entry) {
    ByteReader in(body);
    entry.timeMs = in.get<std::int64_t>();
    entry.modified = in.get<std::uint8_t>() != 0;
    entry.savePath = QString::fromUtf8(in.getSized());
    entry.sourcePath = QString::fromUtf8(in.getSized());
    return in.rest();
}

} // namespace

void JournalWriter::startOver() {
    written_.reset();
    nextCheckpoint_ = {};
    nextCheckpointShip_ = {};
}

void JournalWriter::append(const QByteArray& record) {
    std::error_code error = file_.write(record);
    if (!error)
        error = file_.sync();
    if (error)
        throw FileError(OutputFile::causeOf(error), path_);
    changeBytes_ += record.size();
}

void JournalWriter::replaceFile(const QByteArray& checkpoint, const QByteArray& change) {
    OutputFile file(path_);
    for (const QByteArrayView part :
         {QByteArrayView(journalMagic), QByteArrayView(checkpoint), QByteArrayView(change)})
        file.write(part);
    // Windows replaces no file that is open.
    file_.close();
    file.commit();
    if (const std::error_code error = file_.openToAppend(path_))
        throw FileError(OutputFile::causeOf(error), path_);
    checkpointBytes_ = checkpoint.size();
    changeBytes_ = change.size();
}

void JournalWriter::write(const JournalEntry& entry) {
    using namespace std::chrono_literals;
    try {
        if (!written_) {
            replaceFile(checkpointOf(entry));
        } else if (nextCheckpoint_.valid() && nextCheckpoint_.wait_for(0s) == std::future_status::ready) {
            const Ship base = std::exchange(nextCheckpointShip_, {});
            replaceFile(nextCheckpoint_.get(), recordOf(entry, encodeChange(base, entry.ship)));
        } else {
            append(recordOf(entry, encodeChange(*written_, entry.ship)));
        }
        written_ = entry.ship;
        if (!nextCheckpoint_.valid() &&
            changeBytes_ > std::max(minBytesBetweenCheckpoints, checkpointBytes_)) {
            nextCheckpointShip_ = entry.ship;
            nextCheckpoint_ = std::async(std::launch::async, checkpointOf, entry);
        }
    } catch (...) {
        // Nothing may follow a torn record.
        startOver();
        throw;
    }
}

std::optional<JournalEntry> replayJournal(QByteArrayView bytes, const CatalogPtr& base, Progress progress) {
    if (!viewOf(bytes).starts_with(journalMagic))
        throw FileError(JournalText::tr("This is not a journal that this version of Hullwright can read."));
    const std::vector<QByteArrayView> records = wholeRecordsIn(bytes.sliced(journalMagic.size()));
    if (records.empty())
        throw FileError(JournalText::tr("The journal is damaged at its start."));
    JournalEntry entry;
    readRecord(records.back(), entry);
    if (!entry.modified)
        return std::nullopt;

    entry.ship = decodeShip(readRecord(records.front(), entry), base, progress.stage(0, 0.5));
    for (std::size_t i = 1; i < records.size(); ++i) {
        progress.stage(0.5, 1).report(i, records.size());
        entry.ship = withChange(entry.ship, readRecord(records[i], entry));
    }
    for (const BodyId owner : entry.ship.bodies().owners())
        entry.ship.setBlocks(owner, wholeBlocks(entry.ship.gridOf(owner)));
    return entry;
}

} // namespace hw
