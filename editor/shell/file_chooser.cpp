#include "editor/shell/file_chooser.h"

#include "core/formats/format.h"
#include "core/storage/failure.h"
#include "editor/shell/messages.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace hw {
namespace {

QStringList extensionsIn(const QString& filters) {
    static const QRegularExpression pattern(R"(\*\.(\w+))");
    QStringList extensions;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filters))
        extensions << match.captured(1).toLower();
    return extensions;
}

QString runChooser(QFileDialog& dialog, const FileChooser& chooser, const QString& suggestion = {}) {
    const QString key = "folders/" + chooser.purpose;
    dialog.setWindowTitle(chooser.title);
    dialog.setNameFilters(chooser.filters);
    dialog.setDirectory(chooser.folder.isEmpty() ? QSettings().value(key, QDir::currentPath()).toString()
                                                 : chooser.folder);
    if (!suggestion.isEmpty())
        dialog.selectFile(suggestion);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(key, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString FileChooser::chooseExisting(QWidget* parent) const {
    QFileDialog dialog(parent);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runChooser(dialog, *this);
}

QString FileChooser::chooseNew(QWidget* parent, const QString& suggestion) const {
    QFileDialog dialog(parent);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The dialog would ask about the name as typed, which may yet get an extension.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    QString path = runChooser(dialog, *this, suggestion);
    if (path.isEmpty())
        return {};
    if (!extensionsIn(filters.join(' ')).contains(QFileInfo(path).suffix().toLower()))
        path += "." + extensionsIn(dialog.selectedNameFilter()).value(0);
    const QString question = Messages::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName());
    if (QFileInfo::exists(path) && !Messages(*parent).confirm(title, question, Messages::tr("Replace")))
        return {};
    return path;
}

void showInFileManager(const QString& folder) {
    if (!QDir().mkpath(folder))
        throw FileError(QCoreApplication::translate("FileChooser", "The folder cannot be made."), folder);
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        throw FileError(QCoreApplication::translate("FileChooser",
                                                    "No file manager could be started to show this folder."),
                        folder);
}

QStringList filtersOf(const std::vector<Format>& formats, const QString& allName) {
    QStringList filters;
    QStringList patterns;
    for (const Format& format : formats) {
        filters << QStringLiteral("%1 (*.%2)").arg(format.name, format.extension);
        patterns << "*." + format.extension;
    }
    if (!allName.isEmpty())
        filters.prepend(QStringLiteral("%1 (%2)").arg(allName, patterns.join(' ')));
    return filters;
}

} // namespace hw
