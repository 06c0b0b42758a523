#pragma once

#include <QStringList>

class QWidget;

namespace hw {

struct Format;

/// A file dialog that starts in the folder where the last one with the same `purpose` ended.
struct FileChooser {
    /// A key in the settings, such as "export".
    QString purpose;
    QString title;
    /// As "Name (*.a *.b)".
    QStringList filters;
    /// If it is given, the dialog starts here instead.
    QString folder{};

    // These are empty if the user cancels.
    QString chooseExisting(QWidget* parent) const;
    /// `suggestion` is a name without an extension, or a whole path. The result ends in an extension of the
    /// filters, and the user has agreed to replace any file of that name.
    QString chooseNew(QWidget* parent, const QString& suggestion) const;
};

/// Makes the folder if need be. Throws FileError.
void showInFileManager(const QString& folder);

/// One filter a format; with `allName`, led by one for all of them.
QStringList filtersOf(const std::vector<Format>& formats, const QString& allName = {});

} // namespace hw
