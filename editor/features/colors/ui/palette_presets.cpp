#include "editor/features/colors/ui/palette_presets.h"

#include <QColor>
#include <QCoreApplication>

namespace hw {
namespace {

struct PresetText {
    Q_DECLARE_TR_FUNCTIONS(PresetText)
};

std::vector<Color> spectrum() {
    constexpr int columns = 12;
    std::vector<Color> colors;
    const auto add = [&](const QColor& color) { colors.push_back(color.rgb() & 0xFFFFFF); };
    for (int step = 0; step < columns; ++step)
        add(QColor::fromHsv(0, 0, 255 - step * 22));
    for (const auto& [saturation, value] :
         {std::pair(70, 250), {150, 240}, {225, 220}, {210, 150}, {190, 85}})
        for (int step = 0; step < columns; ++step)
            add(QColor::fromHsv(step * 360 / columns, saturation, value));
    return colors;
}

} // namespace

std::vector<Palette> presetPalettes() {
    return {
        {PresetText::tr("Fleet"),
         {0xF2F4F6, 0xDDE1E5, 0xC8CCD0, 0xA9B0B8, 0x7E8792, 0x5C6570, 0x404850, 0x23272D,
          0xB7D3EE, 0x6FA3D8, 0x3A6EAE, 0x24406B, 0xF4B9A8, 0xE0604A, 0xB03030, 0x6E1E22,
          0xFFE9A8, 0xF4C542, 0xE8892B, 0xA85A1E, 0xB8E0C0, 0x5DB37E, 0x2F7A55, 0x1E4A3C,
          0xC8F4FF, 0x40C8F0, 0x1E8FA8, 0xD6BFF0, 0x9468D0, 0x54388A, 0xD8C8A8, 0x8A7F6A}},
        {PresetText::tr("Industrial"),
         {0xE6E0D0, 0xBDB5A0, 0x8F8876, 0x625D52, 0x3E3B36, 0x1F1E1C, 0xF0B429, 0xD98E04, 0xC45A1A, 0x8E3B1B,
          0x5E2E1A, 0xA87850, 0x7A8B5C, 0x4E5F3C, 0x4F7480, 0x2F4A54}},
        {PresetText::tr("Stealth"),
         {0x0E1014, 0x181B21, 0x23272F, 0x30353F, 0x414855, 0x58616F, 0x1A2436, 0x263450, 0x2B1F38, 0x3E2A52,
          0xFF2E4C, 0xFF7A1A, 0x2EF2C8, 0x2EA8FF, 0xB04CFF, 0xE8F0FF}},
        {PresetText::tr("Racing"),
         {0xFFFFFF, 0xD0D4DA, 0x2A2C30, 0x0C0C0E, 0xE8202A, 0xFF6A13, 0xFFD400, 0x9BE015, 0x009A4E, 0x00C2C7,
          0x8CCBF0, 0x0F5BD8, 0x1B2470, 0x7A2BD0, 0xFF3D9A, 0xC9A24A}},
        {PresetText::tr("Spectrum"), spectrum()},
    };
}

} // namespace hw
