#pragma once

#include <QImage>
#include <QTest>

namespace hw::test {

inline int differingPixels(const QImage& a, const QImage& b, int tolerance = 8) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            count += std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                               std::abs(qBlue(p) - qBlue(q))}) > tolerance;
        }
    }
    return count;
}

#define VERIFY_ALIKE(a, b, most)                                                                             \
    do {                                                                                                     \
        const int differing = differingPixels(a, b);                                                         \
        QVERIFY2(differing <= (most), qPrintable(QString("%1 pixels differ").arg(differing)));               \
    } while (false)

} // namespace hw::test
