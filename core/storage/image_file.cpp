#include "core/storage/image_file.h"

#include "core/storage/output_file.h"

#include <QBuffer>
#include <QImage>

namespace hw {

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
