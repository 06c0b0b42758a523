#include "core/formats/mesh/read/three_mf/package.h"

#include "core/formats/mesh/read/mesh_note.h"

#include <QDir>
#include <QUrl>
#include <QXmlStreamReader>

namespace hw::threemf {

Package::Package(const QByteArray& archive) : zip_(archive) {
    // An archive's index is at its end.
    if (!zip_.isOpen())
        throw MeshNote(MeshNote::Kind::Cut);
    names_ = zip_.names();
    for (qsizetype place = 0; const QString& name : names_)
        places_.emplace(keyOf(name), place++);
}

QString Package::keyOf(QStringView path) {
    // Two slashes in front would stay, as the name of a server.
    const QString name = QUrl::fromPercentEncoding(path.toUtf8()).replace('\\', '/').toLower();
    return QDir::cleanPath('/' + name.split('/', Qt::SkipEmptyParts).join('/'));
}

QString Package::nameOf(const QString& path) const {
    return has(path) ? names_[places_.at(keyOf(path))] : path;
}

QByteArray Package::content(const QString& path) const {
    if (!has(path))
        throw MeshNote(MeshNote::Kind::MissingPart, path);
    std::optional<QByteArray> bytes = zip_.content(places_.at(keyOf(path)));
    if (!bytes)
        throw MeshNote(MeshNote::Kind::Invalid, nameOf(path));
    return std::move(*bytes);
}

QString Package::rootModel() const {
    if (has("_rels/.rels"))
        for (QXmlStreamReader xml(content("_rels/.rels")); !xml.atEnd();)
            if (xml.readNext() == QXmlStreamReader::StartElement &&
                xml.attributes().value("Type").endsWith(u"/3dmodel"))
                return xml.attributes().value("Target").toString();
    throw MeshNote(MeshNote::Kind::NoModelInArchive);
}

} // namespace hw::threemf
