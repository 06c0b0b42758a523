#include "core/formats/mesh/write/mesh_writers.h"

#include "core/storage/failure.h"
#include "core/text/numbers.h"
#include "core/text/plain_text.h"

#include <QCoreApplication>
#include <QDir>

namespace hw {

QString MeshOutput::companionName(const QString& ending) const {
    // OBJ has no quoting: to its readers, these end a line, start a comment or continue a line.
    QString name = QFileInfo(path).completeBaseName();
    for (QChar& letter : name)
        if (letter < ' ' || letter == '#' || letter == '\\')
            letter = '_';
    return name.trimmed() + ending;
}

QString MeshOutput::pathBeside(const QString& name) const {
    QString companion = QFileInfo(path).dir().filePath(name);
    // Without the file that is being replaced, it belongs to some other model: perhaps the very source.
    if (QFileInfo::exists(companion) && !QFileInfo::exists(path))
        throw FileError(QCoreApplication::translate("MeshOutput",
                                                    "The export also needs the name “%1”, which another "
                                                    "file has. Choose another name, or remove that file.")
                            .arg(name));
    return companion;
}

std::string MeshOutput::materialName(const MeshPart& part) const {
    const Finish finish = part.paint.finish();
    const std::string kind = finish == Finish::Glass ? "glass" : finish == Finish::Light ? "light" : "paint";
    return mesh.colorsVary() && finish != Finish::Light ? kind : kind + "_" + hexOf(part.paint.color());
}

std::string hexOf(Color color) {
    return colorText(color).substr(1);
}

} // namespace hw
