#include "core/formats/body_list.h"

#include "core/model/bodies/posed.h"

#include <QJsonObject>

namespace hw {
namespace {

/// Turning metres into cells and back leaves noise in the last digits.
double printable(double value) {
    return QString::number(value + 0.0, 'g', 14).toDouble();
}

QJsonArray tripleOf(const glm::dvec3& vector) {
    return {printable(vector.x), printable(vector.y), printable(vector.z)};
}

QJsonValue jointAsJson(const std::optional<Joint>& joint, double blockSizeM) {
    if (!joint)
        return {};
    const double unit = joint->unit(blockSizeM);
    return QJsonObject{{"kind", joint->kind == Joint::Kind::Hinge ? "hinge" : "slider"},
                       {"axis", QString::fromUtf8(nameOf(joint->axis))},
                       {"min", printable(joint->min * unit)},
                       {"max", printable(joint->max * unit)},
                       {"value", printable(joint->value * unit)}};
}

QJsonArray socketsAsJson(const std::vector<Socket>& sockets) {
    QJsonArray list;
    for (const Socket& socket : sockets)
        list << QJsonObject{{"name", QString::fromStdString(socket.name)},
                            {"position", tripleOf(socket.position)},
                            {"forward", QString::fromUtf8(nameOf(socket.orientation.forward()))},
                            {"up", QString::fromUtf8(nameOf(socket.orientation.up()))}};
    return list;
}

QJsonValue mirrorAsJson(unsigned axes) {
    QString letters;
    for (int axis = 0; axis < 3; ++axis)
        if ((axes >> axis & 1) != 0)
            letters += QChar('x' + axis);
    return axes == 0 ? QJsonValue() : letters;
}

} // namespace

std::string bodyNameOf(std::string_view text) {
    QString name = QString::fromUtf8(text).normalized(QString::NormalizationForm_C);
    // A block list could not give these back as they are.
    for (QChar& letter : name)
        if (letter == QChar::Nbsp || (letter < ' ' && letter != '\n' && letter != '\t'))
            letter = ' ';
    return name.trimmed().toStdString();
}

QJsonArray bodiesAsJson(const Ship& ship) {
    const auto nameOfBody = [&](BodyId id) {
        return QJsonValue(QString::fromStdString(ship.bodies()[id].name));
    };
    QJsonArray list;
    for (const Body& body : ship.bodies().all()) {
        const Bounds bounds = boundsOf(ship, body.id);
        const auto cornerOf = [&](const glm::dvec3& cells) {
            return bounds.empty() ? QJsonValue() : tripleOf(tidied(cells) * ship.blockSizeM);
        };
        QJsonObject json{{"name", nameOfBody(body.id)},
                         {"parent", body.parent == mainBody ? QJsonValue() : nameOfBody(body.parent)},
                         {"block_size_m", printable(ship.blockSizeM * body.scale)},
                         {"position_m", tripleOf(body.position * ship.blockSizeM)},
                         {"turn", tripleOf(body.turn)},
                         {"pivot", tripleOf(body.pivot)},
                         {"joint", jointAsJson(body.joint, ship.blockSizeM)},
                         {"sockets", socketsAsJson(body.sockets)},
                         {"copy_of", body.copyOf ? nameOfBody(*body.copyOf) : QJsonValue()},
                         {"mirror", mirrorAsJson(body.mirror)},
                         {"blocks", static_cast<qint64>(ship.blocksOf(body.id).blockCount())},
                         {"min_m", cornerOf(bounds.low)},
                         {"max_m", cornerOf(bounds.high)}};
        for (const auto& [key, isSet] :
             {std::pair("main", body.id == mainBody), std::pair("hidden", body.hidden),
              std::pair("locked", body.locked), std::pair("own_grid", body.ownGrid)})
            if (isSet)
                json[key] = true;
        list << json;
    }
    return list;
}

} // namespace hw
