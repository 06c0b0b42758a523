#pragma once

class QImage;
class QString;

namespace hw {

/// Upright, and reduced to a size that fits a texture. Throws a FileError that names the file.
QImage readBlueprintImage(const QString& path);

/// For file dialogs: "*.bmp *.jpg *.png".
QString blueprintImagePatterns();

} // namespace hw
