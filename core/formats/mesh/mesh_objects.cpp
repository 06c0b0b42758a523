#include "core/formats/mesh/mesh_objects.h"

#include <QRegularExpression>

#include <set>

namespace hw {
namespace {

template <class Test>
ObjectFlags objectsNamed(const std::vector<MeshObject>& objects, const Test& test) {
    ObjectFlags flags;
    for (const MeshObject& object : objects)
        flags.push_back((object.parent >= 0 && flags[object.parent]) ||
                        (!object.name.isEmpty() && test(object.name)) ||
                        (!object.geometryName.isEmpty() && test(object.geometryName)));
    return flags;
}

bool leavesTriangles(const std::vector<MeshObject>& objects, const ObjectFlags& flags) {
    for (std::size_t i = 0; i < objects.size(); ++i)
        if (!flags[i] && objects[i].triangleCount > 0)
            return true;
    return false;
}

/// Unreal's prefixes, Godot's suffixes, and the plain words. Blender numbers a copy ".001".
bool namesCollisionShape(const QString& name) {
    static const QRegularExpression pattern(
        R"(^(UCX|UBX|USP|UCP)_|[-_$](colonly|convcolonly|occonly|navmesh|noimp)(\.\d+)?$)"
        R"(|(^|[-_. ])(collision|collider)[-_. \d]*$)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name).hasMatch();
}

/// Zero for the full detail.
int levelOfDetailIn(const QString& name) {
    static const QRegularExpression pattern(R"((?:^|[-_. ])LOD[-_ ]?(\d{1,2})(?:$|[-_. ]))",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name).captured(1).toInt();
}

} // namespace

ObjectFlags objectsMatching(const std::vector<MeshObject>& objects, const QString& pattern) {
    // Qt's wildcards are for paths, and stop at either slash. A name is no path.
    const auto unslashed = [](QString text) { return text.replace('/', u'\u2215').replace('\\', u'\u2216'); };
    const auto wildcard = QRegularExpression::fromWildcard(unslashed(pattern), Qt::CaseInsensitive);
    return objectsNamed(objects, [&](const QString& name) {
        return name == pattern || (wildcard.isValid() && wildcard.match(unslashed(name)).hasMatch());
    });
}

ObjectFlags helperObjects(const std::vector<MeshObject>& objects) {
    std::set<int> levels{0};
    for (const MeshObject& object : objects)
        levels.insert({levelOfDetailIn(object.name), levelOfDetailIn(object.geometryName)});
    // A file may hold only lower levels.
    for (const int finest : levels) {
        ObjectFlags flags = objectsNamed(objects, [&](const QString& name) {
            return namesCollisionShape(name) || levelOfDetailIn(name) > finest;
        });
        if (leavesTriangles(objects, flags))
            return flags;
    }
    return ObjectFlags(objects.size());
}

QStringList namesOfOutermost(const std::vector<MeshObject>& objects, const ObjectFlags& flags) {
    ObjectFlags holdsTriangles(objects.size());
    QStringList names;
    for (std::size_t i = objects.size(); i-- > 0;) {
        if (!flags[i] || (!holdsTriangles[i] && objects[i].triangleCount == 0))
            continue;
        if (objects[i].parent >= 0 && flags[objects[i].parent])
            holdsTriangles[objects[i].parent] = true;
        else
            names.prepend(nameOf(objects[i]));
    }
    names.removeDuplicates();
    return names;
}

QString nameOf(const MeshObject& object) {
    return object.name.isEmpty() ? object.geometryName : object.name;
}

} // namespace hw
