#include "editor/features/hangar/hangar_files.h"

#include "core/storage/input_file.h"

#include <QDeadlineTimer>
#include <QFileInfo>

#include <utility>

namespace hw {

std::optional<HangarFiles::Key> HangarFiles::keyOf(const HangarObject& object) {
    using Kind = HangarObject::Kind;
    if (object.path.isEmpty() || object.kind == Kind::Figure || object.kind == Kind::Unknown)
        return std::nullopt;
    return Key(object.kind == Kind::Fleet ? Kind::Ship : object.kind, object.path);
}

void HangarFiles::keep(const std::vector<HangarObject>& objects) {
    std::map<Key, Entry> kept;
    for (const HangarObject& object : objects)
        if (const std::optional<Key> key = keyOf(object))
            kept.try_emplace(*key, entries_[*key]);
    entries_ = std::move(kept);
    if (reading_ && !entries_.contains(*reading_)) {
        reading_.reset();
        jobs_.cancel(job_);
    }
    readNext();
}

void HangarFiles::forgetAll() {
    keep({});
}

const HangarFiles::Entry* HangarFiles::find(const HangarObject& object) const {
    const std::optional<Key> key = keyOf(object);
    const auto found = key ? entries_.find(*key) : entries_.end();
    return found == entries_.end() ? nullptr : &found->second;
}

HangarFiles::Entry HangarFiles::read(const Key& key, const CatalogPtr& catalog, qint64 maxPixels,
                                     Progress progress) {
    const HangarModel model = HangarModel::read(key.first, key.second, catalog, maxPixels, progress);
    return {model, {}, HangarBudget::bytesOf(model), maxPixels};
}

HangarFiles::Batch HangarFiles::readBatch(const std::vector<Key>& keys, const CatalogPtr& catalog,
                                          qint64 maxPixels, Progress progress) {
    const QDeadlineTimer moment(200);
    Batch batch;
    for (const Key& key : keys) {
        // A large file gets a job of its own, so that the progress bar names it.
        if (!batch.empty() && (moment.hasExpired() || QFileInfo(key.second).size() > mebibyte))
            break;
        try {
            batch.emplace_back(key, read(key, catalog, maxPixels, progress));
        } catch (const std::exception&) {
            progress.throwIfCancelled();
            batch.emplace_back(key, Entry{{}, describeFailure(std::current_exception())});
        }
    }
    return batch;
}

std::size_t HangarFiles::imageCount() const {
    return std::ranges::count(entries_, HangarObject::Kind::Image,
                              [](const auto& entry) { return entry.first.first; });
}

std::size_t HangarFiles::keepWithinBudget() {
    const std::size_t room = budget_.bytesBeside(imageCount());
    std::size_t taken = 0;
    // One file alone is shown at any size.
    const auto left = [&] { return taken == 0 ? SIZE_MAX : room - std::min(room, taken); };
    for (auto& [key, entry] : entries_) {
        if (entry.model && entry.bytes > left()) {
            entry.model.reset();
            entry.failure =
                tr("The hangar's %L1 MiB of memory are taken. Remove other objects to show this one.")
                    .arg(budget_.bytes >> 20);
        }
        taken += entry.model ? entry.bytes : 0;
    }
    return left();
}

void HangarFiles::readNow(const HangarObject& object, std::function<void(const HangarModel&)> done) {
    const std::optional<Key> key = keyOf(object);
    if (!key)
        return;
    jobs_.start(
        Jobs::Kind::Exclusive, tr("Reading %1").arg(QFileInfo(key->second).fileName()), this,
        [file = *key, catalog = catalog_, maxPixels = budget_.pixelsForEach(imageCount() + 1)](
            Progress progress) { return read(file, catalog, maxPixels, progress); },
        [this, file = *key, done = std::move(done)](const Entry& entry) {
            entries_[file] = entry;
            done(*entry.model);
            emit arrived();
        });
}

std::vector<HangarFiles::Key> HangarFiles::keysToRead(std::size_t bytesLeft) const {
    const qint64 maxPixels = budget_.pixelsForEach(imageCount());
    std::vector<Key> keys;
    for (const auto& [key, entry] : entries_) {
        const qint64 full = entry.model ? entry.model->fullPixels : 0;
        const bool hasOtherShare = std::min(full, entry.maxPixels) != std::min(full, maxPixels);
        if (entry.model ? hasOtherShare
                        : entry.failure.isEmpty() || (entry.bytes > 0 && entry.bytes <= bytesLeft))
            keys.push_back(key);
    }
    return keys;
}

void HangarFiles::readNext() {
    const std::size_t bytesLeft = keepWithinBudget();
    const std::vector<Key> keys = job_ == 0 ? keysToRead(bytesLeft) : std::vector<Key>();
    if (keys.empty())
        return;
    const auto goOn = [this] {
        job_ = 0;
        reading_.reset();
        readNext();
        emit arrived();
    };
    reading_ = keys.front();
    job_ = jobs_.start(
        Jobs::Kind::Background, tr("Reading %1").arg(QFileInfo(reading_->second).fileName()), this,
        std::bind_front(&HangarFiles::readBatch, keys, catalog_, budget_.pixelsForEach(imageCount())),
        [this, goOn](Batch&& batch) {
            for (auto& [key, entry] : batch)
                if (entries_.contains(key))
                    entries_[key] = std::move(entry);
            goOn();
        },
        [this, goOn](const QString& cause) {
            if (reading_)
                stopReading(cause.isEmpty() ? tr("Reading was cancelled.") : cause);
            goOn();
        });
}

void HangarFiles::stopReading(const QString& cause) {
    for (const Key& key : keysToRead(keepWithinBudget()))
        entries_[key] = {{}, cause};
}

} // namespace hw
