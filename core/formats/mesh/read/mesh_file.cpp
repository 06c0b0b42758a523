#include "core/formats/mesh/read/mesh_file.h"

#include <QRegularExpression>
#include <QUrl>

namespace hw {
namespace {

QString followInAnyCase(QString path, const QStringList& steps) {
    for (const QString& step : steps) {
        const QDir folder(path);
        path = folder.filePath(step);
        if (QFileInfo::exists(path))
            continue;
        const QStringList names = folder.entryList(QDir::AllEntries);
        const auto found = std::find_if(names.begin(), names.end(), [&](const QString& name) {
            return name.compare(step, Qt::CaseInsensitive) == 0;
        });
        if (found == names.end())
            return {};
        path = folder.filePath(*found);
    }
    return QFileInfo(path).isFile() ? path : QString();
}

} // namespace

QString findCompanion(const QDir& folder, const QString& reference) {
    const QStringList spellings{reference, QUrl::fromPercentEncoding(reference.toUtf8())};
    // A quote or a backslash may be part of the name.
    for (const QString& path : spellings)
        if (const QFileInfo exact(folder.path() + '/' + path); exact.isFile())
            return exact.filePath();
    for (QString path : spellings) {
        path = path.trimmed().remove('"').replace('\\', '/');
        // Not "//server/share", which would make Windows log in to a stranger's machine.
        static const QRegularExpression whole("^([A-Za-z]:)?/[^/?]");
        if (path.contains(whole) && QFileInfo(path).isFile())
            return path;
        // The path may be that of the author's machine, so ever shorter ends of it are tried.
        const QStringList steps = path.split('/', Qt::SkipEmptyParts);
        for (qsizetype first = 0; first < steps.size(); ++first)
            if (QString found = followInAnyCase(folder.path(), steps.mid(first)); !found.isEmpty())
                return found;
        if (QString found = followInAnyCase(folder.path(), {"textures", steps.value(steps.size() - 1)});
            !found.isEmpty())
            return found;
    }
    return {};
}

} // namespace hw
