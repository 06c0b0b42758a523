#pragma once

class QByteArray;
class QImage;
class QString;

namespace hw {

inline constexpr int maxPictureSide = 16384;

/// Upright, and reduced to a size that fits a texture. Throws a FileError that names the file.
QImage readImage(const QString& path);
/// For file dialogs: "*.bmp *.jpg *.png".
QString imagePatterns();

QByteArray encodePng(const QImage& image);
/// Through the checked writer. Throws FileError.
void writePng(const QImage& image, const QString& path);

} // namespace hw
