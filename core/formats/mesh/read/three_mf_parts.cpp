#include "core/formats/mesh/read/three_mf_parts.h"

#include "core/formats/mesh/read/mesh_note.h"
#include "core/formats/mesh/zip_archive.h"

#include <QUrl>
#include <QXmlStreamReader>

#include <map>
#include <set>

namespace hw {
namespace {

bool isModelFile(const QString& name) {
    return name.endsWith(".model", Qt::CaseInsensitive);
}

/// The same for every spelling of an entry's path.
QString partKey(QStringView path) {
    return QUrl::fromPercentEncoding((path.startsWith('/') ? path.mid(1) : path).toUtf8()).toLower();
}

QString rootPartOf(const QByteArray& archive) {
    for (QXmlStreamReader xml(entryOfZip(archive, "_rels/.rels")); !xml.atEnd();)
        if (xml.readNext() == QXmlStreamReader::StartElement &&
            xml.attributes().value("Type").endsWith(u"/3dmodel"))
            return partKey(xml.attributes().value("Target"));
    throw MeshNote(MeshNote::Kind::NoModelInArchive);
}

/// Each model file numbers its resources by itself, so all are numbered anew.
class ModelMerger {
public:
    explicit ModelMerger(std::set<QString> parts) : parts_(std::move(parts)) {}

    /// The root comes last: it names the other parts' objects, and its build is the one that counts.
    void add(const QString& part, const QByteArray& model) {
        part_ = part;
        build_.clear();
        QXmlStreamReader xml(model);
        xml.setNamespaceProcessing(false);
        xml.readNextStartElement();
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            if (attribute.qualifiedName().startsWith(u"xmlns"))
                namespaces_[attribute.qualifiedName().toString()] = attribute.value().toString();
        while (xml.readNextStartElement()) {
            if (xml.qualifiedName() == u"resources")
                copyContent(xml, resources_);
            else if (xml.qualifiedName() == u"build")
                copyContent(xml, build_);
            else
                xml.skipCurrentElement();
        }
        if (xml.hasError())
            throw MeshNote(MeshNote::Kind::Unreadable, part + ": " + xml.errorString());
    }

    QByteArray merged() const {
        QByteArray model = R"(<?xml version="1.0" encoding="UTF-8"?><model)";
        for (const auto& [name, address] : namespaces_)
            model += attributeText(name, address);
        return model + "><resources>" + resources_ + "</resources><build>" + build_ + "</build></model>";
    }

private:
    static QByteArray attributeText(QStringView name, const QString& value) {
        return ' ' + name.toUtf8() + "=\"" + value.toHtmlEscaped().toUtf8() + '"';
    }

    std::size_t numberOf(const QString& part, QStringView id) {
        return numbers_.try_emplace({part, id.toString()}, numbers_.size() + 1).first->second;
    }

    /// The part that holds the object which an element names.
    QString partNamedBy(const QXmlStreamAttributes& attributes) const {
        for (const QXmlStreamAttribute& attribute : attributes) {
            if (!attribute.qualifiedName().endsWith(u":path"))
                continue;
            if (!parts_.contains(partKey(attribute.value())))
                throw MeshNote(MeshNote::Kind::MissingPart, attribute.value().toString());
            return partKey(attribute.value());
        }
        return part_;
    }

    bool leavesOut(const QXmlStreamReader& xml) {
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.qualifiedName() == u"object" && attributes.value("type") == u"other")
            return unprinted_.insert(numberOf(part_, attributes.value("id"))).second;
        return attributes.hasAttribute("objectid") &&
               unprinted_.contains(numberOf(partNamedBy(attributes), attributes.value("objectid")));
    }

    QByteArray startTagOf(const QXmlStreamReader& xml) {
        QByteArray tag = '<' + xml.qualifiedName().toUtf8();
        const QXmlStreamAttributes attributes = xml.attributes();
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QStringView name = attribute.qualifiedName();
            QString value = attribute.value().toString();
            if (name == u"objectid")
                value = QString::number(numberOf(partNamedBy(attributes), value));
            else if (name == u"id" || name == u"pid" || name == u"texid")
                value = QString::number(numberOf(part_, value));
            tag += attributeText(name, value);
        }
        return tag + '>';
    }

    void copyContent(QXmlStreamReader& xml, QByteArray& copy) {
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            xml.readNext();
            if (xml.isStartElement() && leavesOut(xml)) {
                xml.skipCurrentElement();
            } else if (xml.isStartElement()) {
                ++depth;
                copy += startTagOf(xml);
            } else if (xml.isEndElement() && --depth > 0) {
                copy += "</" + xml.qualifiedName().toUtf8() + '>';
            }
        }
    }

    std::set<QString> parts_;
    QString part_;
    std::map<std::pair<QString, QString>, std::size_t> numbers_;
    std::set<std::size_t> unprinted_;
    std::map<QString, QString> namespaces_;
    QByteArray resources_;
    QByteArray build_;
};

} // namespace

QByteArray withOne3mfModel(const QByteArray& archive) {
    const QStringList names = namesInZip(archive).value_or(QStringList());
    std::set<QString> parts;
    for (const QString& name : names)
        if (isModelFile(name))
            parts.insert(partKey(name));
    if (parts.size() < 2)
        return archive;
    const QString root = rootPartOf(archive);
    const auto rootName =
        std::find_if(names.begin(), names.end(), [&](const QString& name) { return partKey(name) == root; });
    if (rootName == names.end())
        throw MeshNote(MeshNote::Kind::MissingPart, root);

    ModelMerger merger(std::move(parts));
    std::vector<ZipEntry> entries;
    for (const QString& name : names) {
        if (!isModelFile(name))
            entries.push_back({name.toUtf8(), entryOfZip(archive, name)});
        else if (name != *rootName)
            merger.add(partKey(name), entryOfZip(archive, name));
    }
    merger.add(root, entryOfZip(archive, *rootName));
    entries.push_back({rootName->toUtf8(), merger.merged()});
    return zipOf(entries);
}

} // namespace hw
