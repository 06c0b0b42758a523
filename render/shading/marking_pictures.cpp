#include "render/shading/marking_pictures.h"

#include "core/mesh/display/marking.h"

#include <QPainter>

#include <glm/common.hpp>

namespace hw {
namespace {

constexpr QRgb recess = 0xE00E1116;
constexpr QRgb shade = 0x60000000;
constexpr QRgb steel = 0xD08E98A4;
constexpr QRgb pale = 0xD0E8EEF4;
constexpr QRgb amber = 0xFFFFA028;

/// Draws on a face that runs from -50 to 50, with its top at -50.
class Stencil {
public:
    explicit Stencil(QImage& image) : painter_(&image) {
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setWindow(-50, -50, 100, 100);
        painter_.setPen(Qt::NoPen);
    }

    void panel(double top, double bottom, double halfWidth, QRgb color, double rounding = 2, double x = 0) {
        painter_.setBrush(QColor::fromRgba(color));
        painter_.drawRoundedRect(QRectF(x - halfWidth, top, 2 * halfWidth, bottom - top), rounding, rounding);
    }
    void disc(double radius, QRgb color) { panel(-radius, radius, radius, color, radius); }
    void glow(double radius, QRgb core, QRgb middle, QRgb rim) {
        QRadialGradient gradient(0, 0, radius);
        gradient.setStops(
            {{0.15, QColor::fromRgba(core)}, {0.6, QColor::fromRgba(middle)}, {1, QColor::fromRgba(rim)}});
        painter_.setBrush(gradient);
        painter_.drawEllipse(QPointF(), radius, radius);
    }
    /// The outline of the right half, from the top down; the left half is its mirror image.
    void mirrored(std::initializer_list<QPointF> half, QRgb color) {
        QPolygonF outline;
        for (const QPointF& point : half) {
            outline.append(point);
            outline.prepend({-point.x(), point.y()});
        }
        painter_.setBrush(QColor::fromRgba(color));
        painter_.drawPolygon(outline);
    }
    void chevron(double tip, QRgb color) {
        mirrored({{0, tip}, {22, tip + 18}, {22, tip + 30}, {0, tip + 12}}, color);
    }
    void vents() {
        for (const double top : {-26, -11, 4, 19})
            panel(top, top + 7, 30, shade);
    }

private:
    QPainter painter_;
};

void drawThruster(Stencil& face, FaceRole role) {
    if (role == FaceRole::Front) {
        face.disc(45, steel);
        face.disc(40, recess);
        face.glow(35, 0xFFFFFFFF, 0xFF48B8FF, 0x80103C90);
    } else if (role == FaceRole::Back) {
        face.vents();
    } else {
        face.panel(-50, -38, 50, recess, 0);
        face.panel(-50, -45, 50, 0xFF58C0FF, 0);
        face.chevron(-24, amber);
        face.chevron(2, amber);
    }
}

void drawGun(Stencil& face, FaceRole role) {
    if (role == FaceRole::Front) {
        face.disc(36, shade);
        face.disc(25, steel);
        face.disc(17, 0xFF050608);
        face.glow(9, 0xFFFF7050, 0xC0C02010, 0x00800000);
    } else if (role == FaceRole::Back) {
        face.panel(-24, 24, 24, shade, 5);
    } else {
        face.panel(-44, 20, 7, recess, 0);
        face.panel(8, 40, 22, recess, 5);
        face.mirrored({{0, -48}, {17, -26}, {0, -32}}, pale);
    }
}

void drawDoor(Stencil& face, FaceRole role) {
    if (role != FaceRole::Front && role != FaceRole::Back) {
        face.panel(-50, 50, 9, shade, 0);
        return;
    }
    face.panel(-42, 50, 38, recess, 6);
    for (const double x : {-17.5, 17.5}) {
        face.panel(-37, 50, 15.5, steel, 3, x);
        face.panel(-26, -6, 7, 0xFF20384C, 3, x);
    }
    face.panel(-48, -44, 12, 0xFF60F080);
}

void drawCockpit(Stencil& face, FaceRole role) {
    constexpr QRgb canopy = 0xF078D4F8;
    if (role == FaceRole::Front) {
        face.mirrored({{0, -40}, {32, -40}, {44, 14}, {0, 14}}, recess);
        face.mirrored({{0, -34}, {27, -34}, {36, 8}, {0, 8}}, canopy);
        for (const double x : {-20, 0, 20})
            face.panel(25, 33, 5, amber, 2, x);
    } else if (role == FaceRole::Top) {
        face.mirrored({{0, -46}, {18, -46}, {34, 16}, {0, 16}}, recess);
        face.mirrored({{0, -40}, {14, -40}, {26, 10}, {0, 10}}, canopy);
    } else if (role == FaceRole::Side) {
        face.panel(-36, 0, 34, recess, 9);
        face.panel(-31, -5, 29, canopy, 6);
    } else {
        face.panel(-34, 40, 22, shade, 8);
    }
}

void drawReactor(Stencil& face) {
    face.disc(42, recess);
    face.glow(34, 0xFFF4FFE8, 0xFF58F088, 0xC0107038);
    face.panel(-42, 42, 3, recess, 0);
    face.panel(-3, 3, 42, recess, 0);
    face.disc(13, recess);
    face.disc(9, 0xFFF4FFE8);
}

void drawCargo(Stencil& face) {
    face.panel(-42, 42, 42, 0x38000000, 4);
    for (const double x : {-27, -9, 9, 27})
        face.panel(-36, 36, 4, shade, 2, x);
    face.panel(-9, 9, 17, pale);
    face.panel(-2, 2, 11, recess, 0);
}

void drawDevice(Stencil& face, FaceRole role) {
    face.panel(-36, 36, 36, 0x38000000, 6);
    if (role != FaceRole::Front)
        return;
    face.panel(-28, 6, 28, recess, 3);
    face.panel(-23, 1, 23, 0xE038B8C8);
    for (const double x : {-18, 0, 18})
        face.panel(16, 26, 5, pale, 5, x);
}

QImage paintedMarking(int picture) {
    QImage image(markingPixels, markingPixels, QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    Stencil face(image);
    const auto role = static_cast<FaceRole>(picture % faceRoleCount);
    switch (static_cast<BlockKind>(picture / faceRoleCount)) {
    case BlockKind::Structure:
    case BlockKind::Glass:
        break;
    case BlockKind::Light:
        face.glow(52, 0xE0FFFFFF, 0x70FFFFFF, 0x00FFFFFF);
        break;
    case BlockKind::Door:
        drawDoor(face, role);
        break;
    case BlockKind::Cockpit:
        drawCockpit(face, role);
        break;
    case BlockKind::Reactor:
        drawReactor(face);
        break;
    case BlockKind::Thruster:
        drawThruster(face, role);
        break;
    case BlockKind::Gun:
        drawGun(face, role);
        break;
    case BlockKind::Cargo:
        drawCargo(face);
        break;
    case BlockKind::Device:
        drawDevice(face, role);
        break;
    }
    return image;
}

} // namespace

const QImage& markingPicture(int picture, int level) {
    static const auto pictures = [] {
        std::vector<std::array<QImage, markingLevels>> all(markingPictureCount);
        for (int each = 0; each < markingPictureCount; ++each) {
            QImage image = paintedMarking(each);
            for (QImage& halved : all[each]) {
                halved = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
                image = image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            }
        }
        return all;
    }();
    return pictures[picture][level];
}

glm::vec4 markingAt(const Catalog& catalog, const Hit& hit, const glm::dvec3& point, int level) {
    const Marking marking = markingOf(catalog, hit.cell, hit.block, hit.side);
    const glm::dvec3 share = (point - glm::dvec3(marking.cells.min)) / glm::dvec3(marking.cells.size());
    const double height = share[axisOf(marking.up)];
    const glm::dvec2 place(share[3 - axisOf(marking.up) - axisOf(hit.side)],
                           isPositive(marking.up) ? 1 - height : height);
    const int side = markingPixels >> level;
    const glm::ivec2 texel = glm::clamp(glm::ivec2(place * static_cast<double>(side)), 0, side - 1);
    const uchar* const bytes = markingPicture(marking.picture, level).constScanLine(texel.y) + 4 * texel.x;
    return glm::vec4(bytes[0], bytes[1], bytes[2], bytes[3]) / 255.F;
}

} // namespace hw
