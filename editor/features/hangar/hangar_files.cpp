#include "editor/features/hangar/hangar_files.h"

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

Jobs::Id HangarFiles::read(Jobs::Kind kind, const Key& key, std::function<void(HangarModel)> done,
                           Jobs::OnFailure onFailure) {
    return jobs_.start(
        kind, tr("Reading %1").arg(QFileInfo(key.second).fileName()), this,
        [key, catalog = catalog_](Progress progress) {
            return HangarModel::read(key.first, key.second, catalog, progress);
        },
        std::move(done), std::move(onFailure));
}

void HangarFiles::readNow(const HangarObject& object, std::function<void(const HangarModel&)> done) {
    if (const std::optional<Key> key = keyOf(object))
        read(Jobs::Kind::Exclusive, *key,
             [this, file = *key, done = std::move(done)](const HangarModel& model) {
                 entries_[file] = {model, {}};
                 done(model);
                 emit arrived();
             },
             {});
}

void HangarFiles::readNext() {
    const auto next = std::ranges::find_if(
        entries_, [](const auto& entry) { return !entry.second.model && entry.second.failure.isEmpty(); });
    if (job_ != 0 || next == entries_.end())
        return;
    const auto finish = [this](Entry entry) {
        job_ = 0;
        if (const std::optional<Key> key = std::exchange(reading_, {}))
            entries_[*key] = std::move(entry);
        readNext();
        emit arrived();
    };
    reading_ = next->first;
    job_ = read(
        Jobs::Kind::Background, next->first,
        [finish](HangarModel model) {
            finish({std::move(model), {}});
        },
        [finish](const QString& cause) {
            finish({{}, cause.isEmpty() ? tr("Reading was cancelled.") : cause});
        });
}

} // namespace hw
