#include "core/hangar/hangar_layout.h"

#include "core/storage/failure.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>
#include <set>

namespace hw {
namespace {

struct HangarLayoutText {
    Q_DECLARE_TR_FUNCTIONS(HangarLayoutText)
};

constexpr int layoutVersion = 1;
/// In the order of their enumerations.
constexpr std::array kindNames{"ship", "mesh", "image", "figure", "fleet"};
constexpr std::array patternNames{"wedge", "line", "column", "grid", "block"};

/// Takes checked values out of a JSON object, so that the keys which nobody asked for are left.
class KeyTaker {
public:
    explicit KeyTaker(QJsonObject keys) : keys_(std::move(keys)) {}
    const QJsonObject& rest() const { return keys_; }

    [[noreturn]] static void refuse(const char* key) {
        throw FileError(HangarLayoutText::tr("The hangar has a missing or bad value for “%1”.").arg(key));
    }

    QJsonValue take(const char* key, const QJsonValue& fallback) {
        const QJsonValue value = keys_.take(key);
        if (!value.isUndefined() && value.type() != fallback.type())
            refuse(key);
        return value.isUndefined() ? fallback : value;
    }

    double number(const char* key, double fallback, double low, double high) {
        const double value = take(key, fallback).toDouble();
        if (!(value >= low && value <= high))
            refuse(key);
        return value;
    }

    int count(const char* key, int fallback, int high) {
        const double value = number(key, fallback, 1, high);
        if (value != std::floor(value))
            refuse(key);
        return static_cast<int>(value);
    }

    glm::dvec3 triple(const char* key, double reach) {
        const QJsonArray values = take(key, QJsonArray{0, 0, 0}).toArray();
        const auto fits = [reach](const QJsonValue& value) {
            return value.isDouble() && std::abs(value.toDouble()) <= reach;
        };
        if (values.size() != 3 || !std::all_of(values.begin(), values.end(), fits))
            refuse(key);
        return {values[0].toDouble(), values[1].toDouble(), values[2].toDouble()};
    }

    /// A word that is not among `names` stays, and gives nothing.
    template <class Enum, std::size_t Size>
    std::optional<Enum> word(const char* key, const std::array<const char*, Size>& names) {
        if (!keys_.value(key).isString())
            refuse(key);
        const auto found = std::find(names.begin(), names.end(), keys_.value(key).toString());
        if (found == names.end())
            return std::nullopt;
        keys_.remove(key);
        return static_cast<Enum>(found - names.begin());
    }

private:
    QJsonObject keys_;
};

HangarObject objectFromJson(const QJsonValue& json) {
    using Kind = HangarObject::Kind;
    if (!json.isObject())
        KeyTaker::refuse("objects");
    KeyTaker keys(json.toObject());
    HangarObject object;
    object.id = keys.count("id", 0, HangarObject::maxId);
    object.kind = keys.word<Kind>("kind", kindNames).value_or(Kind::Unknown);
    object.name = keys.take("name", "").toString();
    object.path = keys.take("path", "").toString();
    if (object.path.isEmpty() && (object.isReference() || object.kind == Kind::Ship))
        KeyTaker::refuse("path");
    object.position = keys.triple("position", HangarObject::maxDistance);
    object.turn = keys.triple("turn", 360);
    object.visible = keys.take("visible", true).toBool();
    if (object.isReference()) {
        object.length =
            keys.number("length", object.length, HangarObject::minLength, HangarObject::maxDistance);
        object.opacity = keys.number("opacity", object.opacity, 0, 1);
    }
    if (Formation& formation = object.formation; object.kind == Kind::Fleet) {
        formation.pattern =
            keys.word<Formation::Pattern>("formation", patternNames).value_or(formation.pattern);
        formation.copies = keys.count("copies", 0, Formation::maxCopies);
        formation.spacing =
            keys.number("spacing", formation.spacing, Formation::minSpacing, Formation::maxSpacing);
    }
    object.otherKeys = keys.rest();
    return object;
}

QJsonObject objectToJson(const HangarObject& object) {
    const auto triple = [](const glm::dvec3& values) { return QJsonArray{values.x, values.y, values.z}; };
    QJsonObject json = object.otherKeys;
    json["id"] = object.id;
    if (object.kind != HangarObject::Kind::Unknown)
        json["kind"] = kindNames.at(static_cast<std::size_t>(object.kind));
    if (!object.name.isEmpty())
        json["name"] = object.name;
    if (!object.path.isEmpty())
        json["path"] = object.path;
    json["position"] = triple(object.position);
    json["turn"] = triple(object.turn);
    json["visible"] = object.visible;
    if (object.isReference()) {
        json["length"] = object.length;
        json["opacity"] = object.opacity;
    }
    if (object.kind == HangarObject::Kind::Fleet) {
        // A later release's formation is drawn as the default one, and stays until another is chosen.
        if (!json.contains("formation") || object.formation.pattern != Formation().pattern)
            json["formation"] = patternNames.at(static_cast<std::size_t>(object.formation.pattern));
        json["copies"] = object.formation.copies;
        json["spacing"] = object.formation.spacing;
    }
    return json;
}

HangarLayout layoutFromJson(const QJsonObject& json) {
    KeyTaker keys(json);
    if (keys.count("version", 0, std::numeric_limits<int>::max()) > layoutVersion)
        throw FileError(HangarLayoutText::tr("The hangar was saved by a later release of Hullwright."));
    HangarLayout layout;
    std::set<int> ids;
    int copies = 0;
    for (const QJsonValue entry : keys.take("objects", QJsonArray()).toArray()) {
        const HangarObject& object = layout.objects.emplace_back(objectFromJson(entry));
        if (!ids.insert(object.id).second)
            KeyTaker::refuse("id");
        copies += object.copies();
        if (ids.size() > HangarLayout::maxObjects || copies > HangarLayout::maxCopies)
            throw FileError(
                HangarLayoutText::tr("A hangar holds at most %1 objects, or %2 with the ships of its fleets.")
                    .arg(HangarLayout::maxObjects)
                    .arg(HangarLayout::maxCopies));
    }
    layout.otherKeys = keys.rest();
    return layout;
}

} // namespace

HangarLayout HangarLayout::of(const Ship& ship) {
    const auto found = ship.attachments.find(tag);
    if (found == ship.attachments.end() || !found->second)
        return {};
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(*found->second));
    if (!document.isObject())
        throw FileError(HangarLayoutText::tr("The hangar is damaged: it is not a JSON object."));
    return layoutFromJson(document.object());
}

void HangarLayout::attachTo(Ship& ship) const {
    if (*this == HangarLayout()) {
        ship.attachments.erase(tag);
        return;
    }
    QJsonArray list;
    for (const HangarObject& object : objects)
        list.append(objectToJson(object));
    QJsonObject json = otherKeys;
    json["version"] = layoutVersion;
    json["objects"] = list;
    // What could not be read again is never written.
    layoutFromJson(json);
    ship.attachments[tag] =
        std::make_shared<const std::string>(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
}

const HangarObject* HangarLayout::find(int id) const {
    const auto found = std::ranges::find(objects, id, &HangarObject::id);
    return found == objects.end() ? nullptr : &*found;
}

int HangarLayout::freeId() const {
    std::set<int> taken;
    for (const HangarObject& object : objects)
        taken.insert(object.id);
    int id = 1;
    while (taken.contains(id))
        ++id;
    return id;
}

} // namespace hw
