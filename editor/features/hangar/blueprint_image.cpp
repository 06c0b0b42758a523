#include "editor/features/hangar/blueprint_image.h"

#include "core/storage/input_file.h"

#include <QCoreApplication>
#include <QImageReader>

namespace hw {
namespace {

struct BlueprintImageText {
    Q_DECLARE_TR_FUNCTIONS(BlueprintImageText)
};

} // namespace

QImage readBlueprintImage(const QString& path) {
    constexpr int maxSide = 4096;
    requireReadable(path, 256 * mebibyte);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        throw FileError(BlueprintImageText::tr("It is not an image, or it is damaged or too large."), path);
    const QSize size = image.size();
    if (std::max(size.width(), size.height()) <= maxSide)
        return image;
    return image.scaled(size.scaled(maxSide, maxSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString blueprintImagePatterns() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return patterns.join(' ');
}

} // namespace hw
