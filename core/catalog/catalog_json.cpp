#include "core/catalog/armor_boxes.h"
#include "core/catalog/catalog_file.h"
#include "core/storage/codec/model_codec.h"
#include "core/storage/failure.h"
#include "core/storage/input_file.h"
#include "core/text/json_fields.h"
#include "core/text/named_values.h"
#include "core/text/numbers.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace hw {
namespace {

struct CatalogText {
    Q_DECLARE_TR_FUNCTIONS(CatalogText)
};

constexpr std::array<std::pair<const char*, double BlockType::*>, 5> figureKeys{
    {{"mass_kg", &BlockType::massKg},
     {"thrust_n", &BlockType::thrustN},
     {"power_supply_w", &BlockType::powerSupplyW},
     {"power_demand_w", &BlockType::powerDemandW},
     {"cargo_kg", &BlockType::cargoKg}}};

/// A billion blocks of this still add up to a finite number.
constexpr double maxFigure = 1e18;
constexpr std::size_t maxNameBytes = 200;

std::string wordIn(const QJsonValue& value) {
    std::string text = value.toString().normalized(QString::NormalizationForm_C).simplified().toStdString();
    if (text.empty() || text.size() > maxNameBytes)
        throw FileError(
            CatalogText::tr("This must be a text in quotes, of 1 to %1 bytes.").arg(maxNameBytes));
    return text;
}

double figureIn(const QJsonValue& value) {
    const double figure = value.isString() ? parseNumber(value.toString().toStdString()) : value.toDouble(-1);
    if (figure < 0 || figure > maxFigure)
        throw FileError(CatalogText::tr("This must be a number from 0 to 1e18."));
    return figure;
}

glm::ivec3 sizeIn(const QJsonValue& value) {
    const QJsonArray sides = value.toArray();
    if (sides.size() != 3)
        throw FileError(CatalogText::tr("This must be a list of three whole numbers, such as [3, 3, 4]."));
    glm::ivec3 size(1);
    for (int axis = 0; axis < 3; ++axis)
        size[axis] = parseInteger(sides[axis].toVariant().toString().toStdString(), 1, limits::maxBlockSide);
    return size;
}

bool allShapesIn(const QJsonValue& value) {
    const std::string word = foldedName(value.toString().toStdString());
    if (word != "all" && word != "cube")
        throw FileError(CatalogText::tr("This must be \"all\" or \"cube\"."));
    return word == "all";
}

constexpr QLatin1String inlineModelStart("data:;base64,");

/// Nothing for a word that names no model: older catalogues may have this key for a maker's designation.
std::optional<ModelRef> modelIn(const QJsonValue& value, const QString& folder) {
    QString text = value.toString().trimmed();
    if (text.startsWith(inlineModelStart))
        return decodeModel(QByteArray::fromBase64(text.mid(inlineModelStart.size()).toLatin1()));
    if (text.endsWith(".ship", Qt::CaseInsensitive)) {
        const QString path = QDir(folder).filePath(text.replace('\\', '/'));
        try {
            return decodeModel(readFile(path, 64 * mebibyte));
        } catch (const FileError& error) {
            throw FileError(FileError(error.cause(), path).message());
        }
    }
    const std::string word = foldedName(text.toStdString());
    for (const QString& name : builtInModelNames())
        if (foldedName(name.toStdString()) == word)
            return builtInModel(name.toStdString());
    return word == "none" ? std::optional(ModelRef()) : std::nullopt;
}

QString modelText(const ModelRef& model) {
    if (!model || model->bytes.empty())
        return model ? QString::fromStdString(model->builtInName) : "none";
    return inlineModelStart + QString::fromLatin1(QByteArray::fromStdString(model->bytes).toBase64());
}

/// Returns false where it ignored the model.
bool readKeys(JsonFields& fields, BlockType& type, bool isNew, const QString& folder) {
    const bool hadUsualModel = isNew || type.model == usualModelOf(type);
    fields.take("name", [&](const QJsonValue& value) { type.name = value == "" ? type.id : wordIn(value); });
    fields.take("kind", [&](const QJsonValue& value) { type.kind = parseBlockKind(wordIn(value)); });
    fields.take("color", [&](const QJsonValue& value) { type.color = parseColor(wordIn(value)); });
    fields.take("shapes", [&](const QJsonValue& value) { type.allShapes = allShapesIn(value); });
    fields.take("size", [&](const QJsonValue& value) { type.size = sizeIn(value); });
    fields.take("figures_known", [&](const QJsonValue& value) { type.figuresKnown = truthIn(value); });
    const double formerMassKg = type.massKg;
    for (const auto& figure : figureKeys) {
        const bool given = fields.take(
            figure.first, [&](const QJsonValue& value) { type.*figure.second = figureIn(value); });
        // This also catches a mistyped id, which would otherwise change nothing without a word.
        if (!given && isNew && figure.second == &BlockType::massKg)
            throw FileError(CatalogText::tr("This is a new type, so it needs \"mass_kg\"."));
    }
    // Or the new mass would hold for some shapes and not for others.
    if (type.massKg != formerMassKg)
        type.shapeMassKg = {};
    fields.take("shape_mass_kg", [&](const QJsonValue& value) {
        const QJsonObject masses = objectIn(value);
        // The other shapes stay: a catalogue for Hullwright 0.1 knows their blocks as types of their own.
        for (const Shape shape : shapesOf(ShapeSet::Basic))
            type.shapeMassKg.erase(shape);
        for (auto mass = masses.begin(); mass != masses.end(); ++mass)
            type.shapeMassKg[parseShape(mass.key().toStdString())] = figureIn(mass.value());
    });
    if (hadUsualModel || type.allShapes)
        type.model = usualModelOf(type);
    std::optional<ModelRef> model = type.model;
    fields.take("model", [&](const QJsonValue& value) { model = modelIn(value, folder); });
    type.model = model.value_or(type.model);
    if (type.allShapes && type.model)
        throw FileError(CatalogText::tr("A type with a model must have \"shapes\": \"cube\"."));
    if (type.allShapes && type.hasSeveralCells())
        throw FileError(CatalogText::tr("A type of several cells must have \"shapes\": \"cube\"."));
    return model.has_value();
}

QJsonArray entriesOf(const QJsonDocument& document) {
    if (document.isArray())
        return document.array();
    QJsonValue types;
    JsonFields(document.object()).take("types", [&](const QJsonValue& value) { types = value; });
    if (types.isArray())
        return types.toArray();
    if (!types.isObject())
        throw FileError(CatalogText::tr("A catalogue needs the key \"types\", with a list of block types."));
    QJsonArray entries;
    const QJsonObject byId = types.toObject();
    for (auto type = byId.begin(); type != byId.end(); ++type) {
        QJsonObject entry = type.value().toObject();
        entry["id"] = type.key();
        entries.append(type.value().isObject() ? QJsonValue(entry) : type.value());
    }
    return entries;
}

QJsonObject jsonOf(const BlockType& type) {
    QJsonObject entry{{"id", QString::fromStdString(type.id)},
                      {"kind", QString::fromUtf8(nameOf(type.kind))},
                      {"color", QString::fromStdString(colorText(type.color))},
                      {"shapes", type.allShapes ? "all" : "cube"},
                      {"size", QJsonArray{type.size.x, type.size.y, type.size.z}},
                      {"figures_known", type.figuresKnown}};
    if (!type.name.empty())
        entry["name"] = QString::fromStdString(type.name);
    if (type.model != usualModelOf(type))
        entry["model"] = modelText(type.model);
    for (const auto& [key, figure] : figureKeys)
        entry[key] = type.*figure;
    QJsonObject shapeMasses;
    for (const auto& [shape, mass] : type.shapeMassKg)
        shapeMasses[QString::fromUtf8(nameOf(shape))] = mass;
    entry["shape_mass_kg"] = shapeMasses;
    return entry;
}

} // namespace

Catalog parseCatalog(const QByteArray& json, Catalog base, QStringList* warnings, const QString& folder) {
    std::map<std::string, TypeId> byFoldedId;
    for (const BlockType& type : base.types())
        byFoldedId.emplace(foldedName(type.id), base.find(type.id));
    const Catalog before = base;
    std::set<TypeId> given;

    int number = 0;
    for (const auto& entry : entriesOf(parseJson(json))) {
        QString label = QString::number(++number);
        try {
            JsonFields fields(entry);
            BlockType type;
            if (!fields.take("id", [&](const QJsonValue& value) { type.name = type.id = wordIn(value); }))
                throw FileError(CatalogText::tr("It needs an \"id\"."));
            label = '"' + excerptOf(type.id) + '"';
            const std::optional<GameId> gameId = blueprint::gameIdNamed(type.id);
            const bool isGameBlock = gameId && findGameBlock(*gameId);
            if (isGameBlock && base.find(type.id) == 0)
                type = blueprint::typeOfGameBlock(*gameId);
            TypeId known = base.find(type.id);
            if (const auto alike = byFoldedId.find(foldedName(type.id));
                known == 0 && alike != byFoldedId.end())
                known = alike->second;
            if (known != 0)
                type = base[known];
            if (!readKeys(fields, type, known == 0 && !isGameBlock, folder) && warnings)
                *warnings
                    << CatalogText::tr(
                           "Type %1: the model was ignored. It must be a .ship file, \"none\", or one of %2.")
                           .arg(label, builtInModelNames().join(", "));
            if (given.contains(known) && type != base[known])
                throw FileError(CatalogText::tr("It is there twice, with different values."));
            given.insert(base.add(std::move(type)));
            for (const QString& key : warnings ? fields.leftOver() : QStringList())
                *warnings << CatalogText::tr("Type %1: the key \"%2\" is not known, and was ignored.")
                                 .arg(label, key);
        } catch (const FileError& error) {
            throw FileError(CatalogText::tr("Type %1: %2").arg(label, error.cause()));
        }
    }
    blueprint::applyBoxEntries(base, before, given);
    for (const TypeId type : given)
        if (const GameBlock* const block = base.gameBlock(type))
            blueprint::addGameType(base, block->id);
    return base;
}

QByteArray serializeCatalog(const Catalog& catalog) {
    QJsonArray types;
    for (const BlockType& type : catalog.types())
        types.append(jsonOf(type));
    return QJsonDocument(QJsonObject{{"types", types}}).toJson();
}

} // namespace hw
