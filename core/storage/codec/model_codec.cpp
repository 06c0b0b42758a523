#include "core/storage/codec/model_codec.h"

#include "core/storage/codec/game_models.h"
#include "core/storage/codec/ship_codec.h"
#include "core/storage/input_file.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <glm/geometric.hpp>

namespace hw {
namespace {

struct ModelText {
    Q_DECLARE_TR_FUNCTIONS(ModelText)
};

/// The models of a ship together must fit its section of types.
constexpr qsizetype maxModelBytes = 96 * 1024;

Ship shipForModel(QByteArrayView bytes) {
    Ship ship = decodeShip(bytes, std::make_shared<const Catalog>(), {}, ShipUse::Model);
    requireModelFits(ship.totals(), ship.bodies().size());
    if (!ship.hasBlocks())
        throw FileError(ModelText::tr("A model needs at least one block."));
    return ship;
}

const std::map<std::string, ModelRef, std::less<>>& builtInModels() {
    static const auto models = [] {
        std::map<std::string, ModelRef, std::less<>> all;
        const QJsonDocument catalog = QJsonDocument::fromJson(readFile(":/data/catalog.json", mebibyte));
        for (const auto& entry : catalog["types"].toArray()) {
            const QJsonObject type = entry.toObject();
            const QString path = ":/data/models/" + type["id"].toString() + ".ship";
            if (!QFile::exists(path))
                continue;
            const auto model = std::make_shared<DeviceModel>(
                shipForModel(readFile(path, mebibyte)), type["id"].toString().toStdString(), std::string());
            model->builtInColor = type["color"].toString().mid(1).toUInt(nullptr, 16);
            all[model->builtInName] = {model};
        }
        return all;
    }();
    return models;
}

} // namespace

void requireModelFits(const Ship::Totals& totals, std::size_t bodies) {
    if (totals.cells > limits::maxModelCells || totals.bricks > limits::maxModelBricks ||
        bodies > limits::maxModelBodies)
        throw FileError(ModelText::tr("The ship is too large for a model, which may have %L1 blocks in %2 "
                                      "bodies, lying close together.")
                            .arg(limits::maxModelCells)
                            .arg(limits::maxModelBodies));
}

void requireModelCountFits(std::size_t ownModels) {
    if (ownModels > limits::maxModels)
        throw FileError(ModelText::tr("At most %1 of a ship's types may have models of their own.")
                            .arg(limits::maxModels));
}

ModelRef decodeModel(QByteArrayView bytes) {
    const Ship ship = shipForModel(bytes);
    // Encoded anew, so that it is stored without what was not read.
    const QByteArray stored = encodeShip(ship);
    if (stored.size() > maxModelBytes)
        throw FileError(
            ModelText::tr("A model may take %1 KiB, and this one takes %2. Give it fewer blocks or colours.")
                .arg(maxModelBytes / 1024)
                .arg((stored.size() + 1023) / 1024));
    return {std::make_shared<const DeviceModel>(ship, "", stored.toStdString())};
}

QStringList builtInModelNames() {
    QStringList names;
    for (const auto& entry : builtInModels())
        names << QString::fromStdString(entry.first);
    return names;
}

ModelRef builtInModel(std::string_view name) {
    const auto found = builtInModels().find(name);
    return found == builtInModels().end() ? ModelRef() : found->second;
}

ModelRef usualModelOf(const BlockType& type) {
    if (type.isFromGame())
        return gameModelOf(type);
    const ModelRef model = type.allShapes ? ModelRef() : builtInModel(type.id);
    const bool fills =
        model && glm::distance(model->size * model->scaleIn(type), glm::dvec3(type.size)) < 0.05;
    return fills ? model : ModelRef();
}

} // namespace hw
