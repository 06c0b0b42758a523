#include "tests/support/paths.h"

#include <QFileInfo>

namespace hw::test {

QString sourcePath(const QString& relative) {
    return QStringLiteral(HULLWRIGHT_SOURCE_DIR "/") + relative;
}

QString corpusPath(const QString& relative) {
    const QFileInfo file(qEnvironmentVariable("HULLWRIGHT_CORPUS", sourcePath("../shared/corpus")) + "/" +
                         relative);
    return file.canonicalFilePath();
}

QString programPath() {
    return QStringLiteral(HULLWRIGHT_PROGRAM);
}

} // namespace hw::test
