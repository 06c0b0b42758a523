#include "core/look/look_json.h"

#include "core/text/json_fields.h"
#include "core/text/named_values.h"
#include "core/text/numbers.h"

#include <QJsonArray>

namespace hw {
namespace {

constexpr std::array finishKeys{"matte_roughness", "gloss_roughness", "metal_roughness", "glow_strength"};
constexpr std::array backgroundNames{"studio", "space", "sky", "transparent"};
constexpr std::array<std::pair<const char*, Color PictureSettings::*>, 4> colorKeys{
    {{"sun_color", &PictureSettings::sunColor},
     {"sky_top", &PictureSettings::skyTop},
     {"sky_horizon", &PictureSettings::skyHorizon},
     {"sky_bottom", &PictureSettings::skyBottom}}};
/// Beyond any body and any camera.
constexpr double farthestPoint = 1e9;

class LookReader {
    Q_DECLARE_TR_FUNCTIONS(LookReader)

public:
    explicit LookReader(QStringList* warnings) : warnings_(warnings) {}

    void read(const QJsonValue& json, Look& look) {
        JsonFields fields(json);
        fields.take("finishes", [&](const QJsonValue& value) { read(value, look.finishes); });
        fields.take("picture", [&](const QJsonValue& value) { read(value, look.picture); });
        fields.take("cameras",
                    [&](const QJsonValue& value) { look.cameras = namedList<SavedCamera>(value); });
        fields.take("liveries", [&](const QJsonValue& value) {
            look.liveries = namedList<Livery>(value);
            look.livery.clear();
        });
        fields.take("livery", [&](const QJsonValue& value) {
            const std::string name = value == "" ? "" : nameIn(value);
            const Livery* const worn = findNamed(look.liveries, name);
            if (!worn && !name.empty())
                throw FileError(tr("There is no livery called \"%1\".").arg(excerptOf(name)));
            look.livery = worn ? worn->name : "";
        });
        finish(fields);
    }

private:
    void finish(const JsonFields& fields) {
        for (const QString& key : warnings_ ? fields.leftOver() : QStringList())
            *warnings_ << tr("The key \"%1\" is not known, and was ignored.").arg(key);
    }

    static double numberIn(const QJsonValue& value, double low, double high) {
        const double number =
            value.isString() ? parseNumber(value.toString().toStdString()) : value.toDouble(low - 1);
        if (number < low || number > high)
            throw FileError(tr("This must be a number from %1 to %2.").arg(low).arg(high));
        return number;
    }

    static void takeNumber(JsonFields& fields, const char* key, double& number, double low, double high) {
        fields.take(key, [&](const QJsonValue& value) { number = numberIn(value, low, high); });
    }

    static glm::dvec3 pointIn(const QJsonValue& value) {
        const QJsonArray numbers = value.toArray();
        if (numbers.size() != 3)
            throw FileError(LookReader::tr("This must be a list of three numbers."));
        glm::dvec3 point(0);
        for (int axis = 0; axis < 3; ++axis)
            point[axis] = numberIn(numbers[axis], -farthestPoint, farthestPoint);
        return point;
    }

    static std::string nameIn(const QJsonValue& value) {
        std::string name = value.toString().simplified().toStdString();
        if (name.empty() || name.size() > limits::maxNameBytes)
            throw FileError(LookReader::tr("A name is a text of 1 to %1 bytes.").arg(limits::maxNameBytes));
        return name;
    }

    static Paint paintIn(const QJsonValue& value) {
        const QString text = value.toString().simplified();
        const std::string finish = text.section(' ', 1).toStdString();
        return {parseColor(text.section(' ', 0, 0).toStdString()),
                finish.empty() ? Finish::Matte : parseFinish(finish)};
    }

    static QJsonArray listIn(const QJsonValue& value, std::size_t most) {
        if (!value.isArray() || static_cast<std::size_t>(value.toArray().size()) > most)
            throw FileError(tr("This must be a list of at most %1 entries.").arg(most));
        return value.toArray();
    }

    template <class Named>
    std::vector<Named> namedList(const QJsonValue& list) {
        std::vector<Named> all;
        for (const auto& entry : listIn(list, Look::maxNamed)) {
            JsonFields fields(entry);
            Named each;
            if (!fields.take("name", [&](const QJsonValue& value) { each.name = nameIn(value); }))
                throw FileError(tr("Each entry needs a \"name\"."));
            if (findNamed(all, each.name))
                throw FileError(tr("The name \"%1\" is there twice.").arg(excerptOf(each.name)));
            read(fields, each);
            finish(fields);
            all.push_back(std::move(each));
        }
        return all;
    }

    void read(JsonFields& fields, Livery& livery) {
        fields.take("paints", [&](const QJsonValue& list) {
            for (const auto& entry : listIn(list, Look::maxLiveryPaints)) {
                JsonFields pair(entry);
                Paint from;
                Paint to;
                if (!pair.take("from", [&](const QJsonValue& value) { from = paintIn(value); }) ||
                    !pair.take("to", [&](const QJsonValue& value) { to = paintIn(value); }))
                    throw FileError(tr("Each entry needs \"from\" and \"to\"."));
                if (livery.paints.emplace(from, to).first->second != to)
                    throw FileError(tr("The paint %1 is replaced twice.")
                                        .arg(QString::fromStdString(colorText(from.color))));
                finish(pair);
            }
        });
    }

    static void read(JsonFields& fields, SavedCamera& camera) {
        fields.take("target", [&](const QJsonValue& value) { camera.target = pointIn(value); });
        takeNumber(fields, "distance", camera.distance, 0.001, farthestPoint);
        takeNumber(fields, "azimuth", camera.azimuth, -360, 360);
        takeNumber(fields, "elevation", camera.elevation, -90, 90);
        fields.take("orthographic", [&](const QJsonValue& value) { camera.orthographic = truthIn(value); });
    }

    void read(const QJsonValue& json, Finishes& finishes) {
        JsonFields fields(json);
        for (const Finish each : allFinishes)
            takeNumber(fields, finishKeys[indexOf(each)], finishes.*Finishes::figureOf(each), 0,
                       Finishes::limitOf(each));
        finish(fields);
    }

    void read(const QJsonValue& json, PictureSettings& picture) {
        JsonFields fields(json);
        for (const PictureFigure& figure : pictureFigures)
            takeNumber(fields, figure.key, picture.*figure.field, figure.low, figure.high);
        for (const auto& color : colorKeys)
            fields.take(color.first, [&](const QJsonValue& value) {
                picture.*color.second = parseColor(value.toString().toStdString());
            });
        fields.take("background", [&](const QJsonValue& value) {
            const auto found = std::ranges::find(backgroundNames, foldedName(value.toString().toStdString()));
            if (found == backgroundNames.end())
                throw FileError(
                    tr("This must be one of %1.")
                        .arg(QStringList(backgroundNames.begin(), backgroundNames.end()).join(", ")));
            picture.background = static_cast<Background>(found - backgroundNames.begin());
        });
        fields.take("floor", [&](const QJsonValue& value) { picture.floor = truthIn(value); });
        fields.take("focus", [&](const QJsonValue& value) { picture.focus = pointIn(value); });
        finish(fields);
    }

    QStringList* warnings_;
};

QJsonArray jsonOf(const glm::dvec3& point) {
    return {point.x, point.y, point.z};
}

QString jsonOf(Paint paint) {
    return QString::fromStdString(colorText(paint.color) + ' ' + std::string(nameOf(paint.finish)));
}

QJsonObject jsonOf(const Livery& livery) {
    QJsonArray paints;
    for (const auto& [from, to] : livery.paints)
        paints << QJsonObject{{"from", jsonOf(from)}, {"to", jsonOf(to)}};
    return {{"name", QString::fromStdString(livery.name)}, {"paints", paints}};
}

QJsonObject jsonOf(const SavedCamera& camera) {
    return {{"name", QString::fromStdString(camera.name)},
            {"target", jsonOf(camera.target)},
            {"distance", camera.distance},
            {"azimuth", camera.azimuth},
            {"elevation", camera.elevation},
            {"orthographic", camera.orthographic}};
}

QJsonObject jsonOf(const PictureSettings& picture) {
    QJsonObject json{{"background", backgroundNames[static_cast<std::size_t>(picture.background)]},
                     {"floor", picture.floor}};
    for (const PictureFigure& figure : pictureFigures)
        json[figure.key] = picture.*figure.field;
    for (const auto& [key, color] : colorKeys)
        json[key] = QString::fromStdString(colorText(picture.*color));
    if (picture.focus)
        json["focus"] = jsonOf(*picture.focus);
    return json;
}

template <class Named>
QJsonArray jsonOf(const std::vector<Named>& all) {
    QJsonArray list;
    for (const Named& each : all)
        list << jsonOf(each);
    return list;
}

} // namespace

Look parseLook(const QByteArray& json, Look base, QStringList* warnings) {
    const QJsonDocument document = parseJson(json);
    LookReader(warnings).read(document.isObject() ? QJsonValue(document.object()) : QJsonValue(), base);
    return base;
}

QByteArray serializeLook(const Look& look) {
    QJsonObject finishes;
    for (const Finish each : allFinishes)
        finishes[finishKeys[indexOf(each)]] = look.finishes.*Finishes::figureOf(each);
    return QJsonDocument(QJsonObject{{"finishes", finishes},
                                     {"liveries", jsonOf(look.liveries)},
                                     {"livery", QString::fromStdString(look.livery)},
                                     {"picture", jsonOf(look.picture)},
                                     {"cameras", jsonOf(look.cameras)}})
        .toJson();
}

} // namespace hw
