#pragma once

class QByteArray;
class QImage;
class QString;

namespace hw {

inline constexpr int maxPictureSide = 16384;

QByteArray encodePng(const QImage& image);
/// Through the checked writer. Throws FileError.
void writePng(const QImage& image, const QString& path);

} // namespace hw
