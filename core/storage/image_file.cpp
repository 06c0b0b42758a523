#include "core/storage/image_file.h"

#include "core/storage/failure.h"
#include "core/storage/input_file.h"
#include "core/storage/output_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QImageReader>

namespace hw {
namespace {

struct ImageFileText {
    Q_DECLARE_TR_FUNCTIONS(ImageFileText)
};

} // namespace

QImage readImage(const QString& path) {
    constexpr int maxSide = 4096;
    requireReadable(path, 256 * mebibyte);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        throw FileError(ImageFileText::tr("It is not an image, or it is damaged or too large."), path);
    const QSize size = image.size();
    if (std::max(size.width(), size.height()) <= maxSide)
        return image;
    return image.scaled(size.scaled(maxSide, maxSide, Qt::KeepAspectRatio).expandedTo({1, 1}),
                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString imagePatterns() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return patterns.join(' ');
}

QByteArray encodePng(const QImage& image) {
    QBuffer encoded;
    // Writing to memory can fail in one way only.
    if (!image.save(&encoded, "PNG"))
        throw std::bad_alloc();
    return encoded.data();
}

void writePng(const QImage& image, const QString& path) {
    const QByteArray encoded = encodePng(image);
    OutputFile file(path);
    file.write(encoded);
    file.commit();
}

} // namespace hw
