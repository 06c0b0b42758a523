#include "core/formats/mesh/read/three_mf/slicer_volumes.h"

#include <QXmlStreamReader>

namespace hw::threemf {
namespace {

Volume::Role roleNamed(QStringView type) {
    if (type.empty() || type == u"ModelPart" || type == u"normal_part" || type == u"0")
        return Volume::Role::Printed;
    return type == u"NegativeVolume" || type == u"negative_part" ? Volume::Role::Negative
                                                                 : Volume::Role::Modifier;
}

Volume readVolume(QXmlStreamReader& xml) {
    const QXmlStreamAttributes own = xml.attributes();
    Volume volume{{}, roleNamed(own.value("subtype"))};
    if (xml.name() == u"part") {
        volume.component = own.value("id").toInt();
    } else {
        volume.firstFace = own.value("firstid").toLongLong();
        volume.lastFace = own.value("lastid").toLongLong();
    }
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        const QXmlStreamAttributes setting = xml.attributes();
        const QStringView key = setting.value("key");
        if (key == u"name")
            volume.name = setting.value("value").toString();
        // Older projects have only the second.
        else if (key == u"volume_type" || (key == u"modifier" && volume.role == Volume::Role::Printed))
            volume.role = roleNamed(setting.value("value"));
    }
    return volume;
}

void readSlicerObject(QXmlStreamReader& xml, SlicerObject& object) {
    while (xml.readNextStartElement()) {
        if (xml.name() == u"volume" || xml.name() == u"part") {
            object.volumes.push_back(readVolume(xml));
            continue;
        }
        if (xml.attributes().value("key") == u"name")
            object.name = xml.attributes().value("value").toString();
        xml.skipCurrentElement();
    }
}

} // namespace

std::map<int, SlicerObject> slicerObjectsIn(const Package& package, SceneBuilder& scene) {
    std::map<int, SlicerObject> objects;
    for (const char* path : {"Metadata/Slic3r_PE_model.config", "Metadata/model_settings.config"}) {
        if (!package.has(path))
            continue;
        QXmlStreamReader xml(package.content(path));
        xml.setNamespaceProcessing(false);
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"object")
                readSlicerObject(xml, objects[xml.attributes().value("id").toInt()]);
        // Slicers have written settings that are not XML, and the shapes are whole without them.
        if (xml.hasError())
            scene.warn(MeshNote::Kind::LeftOut, path);
    }
    return objects;
}

} // namespace hw::threemf
