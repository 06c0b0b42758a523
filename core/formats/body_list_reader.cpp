#include "core/edit/bodies/body_names.h"
#include "core/edit/bodies/branches.h"
#include "core/formats/body_list.h"
#include "core/text/json_fields.h"
#include "core/text/named_values.h"
#include "core/text/numbers.h"

#include <algorithm>

namespace hw {
namespace {

struct BodyListText {
    Q_DECLARE_TR_FUNCTIONS(BodyListText)
};

/// One body as it is listed: with names for ids, and lengths in metres.
struct ListedBody {
    Body body;
    bool isMain = false;
    /// It is listed with no blocks, so it is meant to be empty.
    bool isEmpty = false;
    std::optional<std::string> parent = {};
    std::optional<std::string> copyOf = {};
    std::optional<double> blockSizeM = {};
};

double numberIn(const QJsonValue& value) {
    if (!value.isDouble() && !value.isString())
        throw FileError(BodyListText::tr("This must be a number."));
    return value.isString() ? parseNumber(value.toString().toStdString()) : value.toDouble();
}

glm::dvec3 vectorIn(const QJsonValue& value) {
    const QJsonArray numbers = value.toArray();
    if (numbers.size() != 3)
        throw FileError(BodyListText::tr("This must be a list of three numbers, such as [0, 1.5, -4]."));
    return {numberIn(numbers[0]), numberIn(numbers[1]), numberIn(numbers[2])};
}

std::string nameIn(const QJsonValue& value) {
    std::string name = bodyNameOf(value.toString().toStdString());
    if (name.empty() || name.size() > limits::maxNameBytes)
        throw FileError(
            BodyListText::tr("This must be a name in quotes, of 1 to %1 bytes.").arg(limits::maxNameBytes));
    return name;
}

QJsonArray listIn(const QJsonValue& value) {
    if (!value.isArray())
        throw FileError(BodyListText::tr("This must be a list in square brackets."));
    return value.toArray();
}

unsigned mirrorIn(const QJsonValue& value) {
    const std::string letters = foldedName(value.toString().toStdString());
    if (letters.empty() || letters.find_first_not_of("xyz") != std::string::npos)
        throw FileError(BodyListText::tr("This must be \"x\", \"y\" or \"z\"."));
    unsigned axes = 0;
    for (const char letter : letters)
        axes |= 1U << (letter - 'x');
    return axes;
}

class BodyListReader {
public:
    explicit BodyListReader(QStringList& warnings) : warnings_(warnings) {}

    std::vector<ListedBody> read(const QJsonDocument& document) {
        QJsonArray entries = document.array();
        if (document.isObject() &&
            !JsonFields(document.object()).take("bodies", [&](const QJsonValue& value) {
                entries = listIn(value);
            }))
            throw FileError(BodyListText::tr("The file needs a list called \"bodies\"."));
        if (entries.size() > limits::maxBodies)
            throw BodyError(BodyError::Kind::TooManyBodies);
        std::vector<ListedBody> listed;
        for (const auto& entry : entries) {
            label_ = QString::number(listed.size() + 1);
            try {
                listed.push_back(bodyIn(entry));
            } catch (const FileError& error) {
                throw FileError(BodyListText::tr("Body %1: %2").arg(label_, error.cause()));
            }
        }
        return listed;
    }

private:
    void noteLeftOver(const JsonFields& fields) {
        for (const QString& key : fields.leftOver())
            if (!told_.contains(key) && told_.size() < 20) {
                told_ << key;
                warnings_ << BodyListText::tr("Body %1: the key \"%2\" is not known, and was ignored.")
                                 .arg(label_, excerptOf(key.toStdString()));
            }
    }

    static void takeName(JsonFields& fields, std::string& name) {
        if (!fields.take("name", [&](const QJsonValue& value) { name = nameIn(value); }))
            throw FileError(BodyListText::tr("It needs a \"name\"."));
    }

    std::optional<Joint> jointIn(const QJsonValue& json) {
        JsonFields fields(json);
        std::string kind;
        fields.take("kind",
                    [&](const QJsonValue& value) { kind = foldedName(value.toString().toStdString()); });
        if (kind == "fixed")
            return std::nullopt;
        if (kind != "hinge" && kind != "slider")
            throw FileError(BodyListText::tr("Its \"kind\" must be \"hinge\" or \"slider\"."));
        Joint joint{kind == "hinge" ? Joint::Kind::Hinge : Joint::Kind::Slider};
        if (!fields.take("axis",
                         [&](const QJsonValue& value) { joint.axis = parseDirection(nameIn(value)); }))
            throw FileError(BodyListText::tr("It needs an \"axis\", such as \"up\"."));
        const bool hasValue =
            fields.take("value", [&](const QJsonValue& value) { joint.value = numberIn(value); });
        const double reach = joint.kind == Joint::Kind::Hinge ? 180 : 0;
        joint.min = std::min(-reach, joint.value);
        joint.max = std::max(reach, joint.value);
        fields.take("min", [&](const QJsonValue& value) { joint.min = numberIn(value); });
        fields.take("max", [&](const QJsonValue& value) { joint.max = numberIn(value); });
        if (!hasValue)
            joint.value = std::max(joint.min, std::min(0.0, joint.max));
        noteLeftOver(fields);
        return joint;
    }

    Socket socketIn(const QJsonValue& json) {
        JsonFields fields(json);
        Socket socket;
        takeName(fields, socket.name);
        fields.take("position", [&](const QJsonValue& value) { socket.position = vectorIn(value); });
        fields.take("forward", [&](const QJsonValue& value) {
            socket.orientation = Orientation::facing(parseDirection(nameIn(value)));
        });
        fields.take("up", [&](const QJsonValue& value) {
            const auto turned =
                Orientation::from(socket.orientation.forward(), parseDirection(nameIn(value)));
            if (!turned)
                throw FileError(BodyListText::tr("This must be at right angles to \"forward\"."));
            socket.orientation = *turned;
        });
        noteLeftOver(fields);
        return socket;
    }

    ListedBody bodyIn(const QJsonValue& json) {
        JsonFields fields(json);
        ListedBody listed;
        Body& body = listed.body;
        takeName(fields, body.name);
        label_ = '"' + excerptOf(body.name) + '"';
        fields.take("main", [&](const QJsonValue& value) { listed.isMain = truthIn(value); });
        fields.take("hidden", [&](const QJsonValue& value) { body.hidden = truthIn(value); });
        fields.take("locked", [&](const QJsonValue& value) { body.locked = truthIn(value); });
        fields.take("own_grid", [&](const QJsonValue& value) { body.ownGrid = truthIn(value); });
        fields.take("parent", [&](const QJsonValue& value) {
            if (value != "")
                listed.parent = nameIn(value);
        });
        fields.take("copy_of", [&](const QJsonValue& value) { listed.copyOf = nameIn(value); });
        fields.take("mirror", [&](const QJsonValue& value) { body.mirror = mirrorIn(value); });
        if (body.mirror != 0 && !listed.copyOf)
            throw FileError(BodyListText::tr("Only a linked copy can be mirrored, so it needs \"copy_of\"."));
        fields.take("block_size_m", [&](const QJsonValue& value) {
            if (const double size = listed.blockSizeM.emplace(numberIn(value));
                !(size >= 1e-7 && size <= 1e7))
                throw FileError(BodyListText::tr("This must be a length in metres, above zero."));
        });
        fields.take("position_m", [&](const QJsonValue& value) { body.position = vectorIn(value); });
        fields.take("turn", [&](const QJsonValue& value) { body.turn = vectorIn(value); });
        fields.take("pivot", [&](const QJsonValue& value) { body.pivot = vectorIn(value); });
        fields.take("joint", [&](const QJsonValue& value) { body.joint = jointIn(value); });
        fields.take("sockets", [&](const QJsonValue& value) {
            if (listIn(value).size() > limits::maxSockets)
                throw BodyError(BodyError::Kind::TooManySockets, body.name);
            for (const auto& socket : listIn(value))
                body.sockets.push_back(socketIn(socket));
        });
        fields.take("blocks", [&](const QJsonValue& value) { listed.isEmpty = value == 0; });
        for (const char* const printed : {"min_m", "max_m"})
            fields.take(printed, [](const QJsonValue&) {});
        noteLeftOver(fields);
        return listed;
    }

    QStringList& warnings_;
    QStringList told_;
    QString label_;
};

/// Gives each listed body the id of the ship's body of that name, or a new one.
void matchIds(std::vector<ListedBody>& listed, const BodyTree& own) {
    std::unordered_map<std::string_view, BodyId> ownIds;
    for (const Body& body : std::span(own.all()).subspan(1))
        ownIds[body.name] = body.id;
    if (std::ranges::count_if(listed, &ListedBody::isMain) > 1)
        throw FileError(BodyListText::tr("Only one body can be the main one."));
    if (std::ranges::none_of(listed, &ListedBody::isMain))
        ownIds.emplace(own[mainBody].name, mainBody);

    std::unordered_set<std::string_view> names;
    std::vector<Body*> added;
    for (ListedBody& each : listed) {
        const auto found = ownIds.find(each.body.name);
        if (!names.insert(each.body.name).second)
            throw BodyError(BodyError::Kind::RepeatedName, each.body.name);
        if (!each.isMain && found == ownIds.end())
            added.push_back(&each.body);
        else
            each.body.id = each.isMain ? mainBody : found->second;
    }
    const std::vector<BodyId> ids = freeIds(own, added.size());
    for (std::size_t i = 0; i < added.size(); ++i)
        added[i]->id = ids[i];
}

/// The listed bodies in cells and with ids for names, and then the others of the ship.
std::vector<Body> bodiesOf(const std::vector<ListedBody>& listed, const Ship& ship) {
    std::vector<Body> bodies;
    std::unordered_set<BodyId> isListed;
    for (const ListedBody& each : listed) {
        Body& body = bodies.emplace_back(each.body);
        isListed.insert(body.id);
        body.position /= ship.blockSizeM;
        if (body.joint)
            for (double* const number : {&body.joint->min, &body.joint->max, &body.joint->value})
                *number /= body.joint->unit(ship.blockSizeM);
        if (ship.bodies().contains(body.id))
            body.symmetry = ship.bodies()[body.id].symmetry;
    }
    std::ranges::copy_if(ship.bodies().all(), std::back_inserter(bodies),
                         [&](const Body& body) { return !isListed.contains(body.id); });

    std::unordered_map<std::string, BodyId> ids;
    for (const Body& body : bodies)
        ids[body.name] = body.id;
    for (std::size_t i = 0; i < listed.size(); ++i) {
        const auto idOf = [&](const std::string& name) {
            if (!ids.contains(name))
                throw FileError(BodyListText::tr("Body \"%1\": There is no body called \"%2\".")
                                    .arg(excerptOf(bodies[i].name), excerptOf(name)));
            return ids[name];
        };
        const ListedBody& each = listed[i];
        bodies[i].parent = each.parent ? idOf(*each.parent) : mainBody;
        bodies[i].copyOf = each.copyOf ? std::optional(idOf(*each.copyOf)) : std::nullopt;
    }
    return bodies;
}

/// A body with no size has its parent's, and a linked copy has its owner's.
std::vector<Body> withScales(const BodyTree& tree, const std::vector<ListedBody>& listed, double mainSizeM) {
    std::vector<Body> bodies = tree.all();
    std::vector<std::optional<double>> scales(tree.size());
    std::ranges::transform(bodies, scales.begin(), &Body::scale);
    for (const ListedBody& each : listed)
        if (each.body.id != mainBody)
            scales[tree.placeOf(each.body.id)] =
                each.blockSizeM && !each.copyOf ? std::optional(*each.blockSizeM / mainSizeM) : std::nullopt;
    for (std::size_t first = 0; first < bodies.size(); ++first) {
        std::vector<std::size_t> path;
        std::size_t at = first;
        for (; !scales[at]; at = tree.placeOf(bodies[at].copyOf.value_or(bodies[at].parent))) {
            // A body may be below its own copy. Then neither has a size to give.
            scales[at] = 1;
            path.push_back(at);
        }
        for (const std::size_t place : path)
            scales[place] = scales[at];
        bodies[first].scale = scales[first].value_or(1);
    }
    return bodies;
}

} // namespace

Ship withBodyList(Ship ship, const QByteArray& json, QStringList& warnings) {
    std::vector<ListedBody> listed = BodyListReader(warnings).read(parseJson(json));
    matchIds(listed, ship.bodies());
    for (const ListedBody& each : listed)
        if (each.body.id == mainBody)
            ship.blockSizeM = each.blockSizeM.value_or(ship.blockSizeM);

    const Ship before = ship;
    ship.setBodies(withScales(BodyTree(bodiesOf(listed, before)), listed, ship.blockSizeM));
    const auto listedBelowMain =
        std::ranges::count_if(listed, [](const ListedBody& each) { return each.body.id != mainBody; });
    const bool leavesOutAny = std::ssize(ship.bodies().all()) - 1 > listedBelowMain;
    for (const ListedBody& each : listed) {
        const Body& body = ship.bodies()[each.body.id];
        const QString name = excerptOf(body.name);
        const bool existed = before.bodies().contains(body.id);
        if (body.copyOf && !before.ownedBlocks(body.id).empty())
            throw FileError(
                BodyListText::tr("Body \"%1\": It has blocks of its own, so it cannot be a linked copy.")
                    .arg(name));
        if (body.copyOf && each.blockSizeM &&
            std::abs(*each.blockSizeM / ship.blockSizeM / body.scale - 1) > 1e-9)
            throw FileError(
                BodyListText::tr("Body \"%1\": A linked copy has the block size of its original.").arg(name));
        if (!body.copyOf && existed && before.bodies()[body.id].copyOf)
            ship.setBlocks(body.id, ownBlocksOf(before, body.id));
        // A group or a holder of sockets may well be empty, unless a body of the ship was left out in its
        // place.
        const bool hasPurpose = !body.sockets.empty() || ship.bodies().node(body.id).branchSize > 1;
        if (!existed && !body.copyOf && !each.isEmpty && (!hasPurpose || leavesOutAny) &&
            warnings.size() < 40)
            warnings << BodyListText::tr("Body \"%1\": No block belongs to it. Check its name.").arg(name);
    }
    ship.requireWithinLimits();
    return ship;
}

} // namespace hw
