#include "core/storage/codec/settings_section.h"

#include "core/storage/bytes.h"
#include "core/storage/codec/container.h"

namespace hw::shipfile {

QByteArray encodeSettings(const Catalog& catalog, std::vector<TypeId> configured, std::size_t first,
                          std::vector<std::uint16_t>& fileTypes) {
    std::ranges::sort(configured, {}, [&](TypeId type) {
        return std::pair(fileTypes[catalog.plainOf(type)], catalog.settingsOf(type));
    });
    ByteWriter out;
    for (const TypeId type : configured) {
        fileTypes[type] = static_cast<std::uint16_t>(first++);
        out.put(fileTypes[catalog.plainOf(type)]);
        out.putSized(catalog.settingsOf(type));
    }
    return out.bytes;
}

void adoptSettings(QByteArrayView contents, ShipUse use, GridProperties& ship, std::vector<TypeId>& typeIds) {
    const std::size_t plainTypes = typeIds.size();
    const auto catalog = std::make_shared<Catalog>(*ship.catalog);
    for (ByteReader in(contents); !in.atEnd();) {
        const auto plain = in.get<std::uint16_t>();
        const std::string_view settings = viewOf(in.getSized());
        if (plain >= plainTypes || typeIds.size() == limits::maxTypes)
            failInvalid(settingsTag);
        typeIds.push_back(catalog->configured(typeIds[plain], use == ShipUse::Ship ? settings : ""));
    }
    if (catalog->configuredCount() != ship.catalog->configuredCount())
        ship.catalog = catalog;
}

} // namespace hw::shipfile
