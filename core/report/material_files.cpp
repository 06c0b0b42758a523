#include "core/report/material_files.h"

#include "core/analysis/figures.h"
#include "core/catalog/armor_boxes.h"
#include "core/storage/input_file.h"
#include "core/text/plain_text.h"
#include "core/text/table_reader.h"
#include "core/text/type_finder.h"

#include <limits>

namespace hw {
namespace {

struct StockText {
    Q_DECLARE_TR_FUNCTIONS(StockText)
};

/// The game's armour counts as the type that it has in a ship.
TypeId stockedType(std::string_view name, const TypeFinder& finder) {
    if (const TypeId type = finder.find(name))
        return type;
    const std::optional<GameId> id = blueprint::gameIdNamed(name);
    const std::optional<Armor> armor = id ? blueprint::boxedArmor(id->typeId()) : std::nullopt;
    return armor ? finder.find(armor->typeId()) : 0;
}

} // namespace

QByteArray billOfMaterials(const std::vector<Material>& materials, const Catalog& catalog) {
    const bool hasStock = !materials.empty() && materials.front().inStock;
    QByteArray csv = hasStock ? "type,name,shape,count,mass_kg,short\n" : "type,name,shape,count,mass_kg\n";
    for (const Material& material : materials) {
        const BlockType& type = catalog[material.type];
        // The stock goes to the shapes in turn, so that the column adds up to what is short.
        std::int64_t left = material.inStock.value_or(0);
        for (const Shape shape : allShapes()) {
            const std::int64_t count = material.byShape[indexOf(shape)];
            if (count == 0)
                continue;
            QByteArrayList fields{
                QByteArray::fromStdString(csvField(type.id)), QByteArray::fromStdString(csvField(type.name)),
                QByteArrayView(nameOf(shape)).toByteArray(), QByteArray::number(qint64{count}),
                QByteArray::number(static_cast<double>(count) * massOf(type, shape), 'f', 2)};
            const std::int64_t taken = std::min(left, count);
            left -= taken;
            if (hasStock)
                fields << QByteArray::number(qint64{count - taken});
            csv += fields.join(',') + '\n';
        }
    }
    return csv;
}

Stock parseStock(QByteArray bytes, const Catalog& catalog, QStringList* warnings) {
    enum Column { Type, Count };
    constexpr int mostWarnings = 20;
    TableReader table(std::move(bytes),
                      {{{"type", "block type", "block", "material"}, true},
                       {{"count", "quantity", "qty", "amount", "in stock", "stock"}, true}});
    const TypeFinder finder(catalog);
    Stock stock;
    int unknown = 0;
    while (table.next()) {
        const TypeId type =
            table.parsed(Type, [&](std::string_view name) { return stockedType(name, finder); });
        const std::string id = type == 0 ? std::string(table.text(Type)) : catalog[type].id;
        if (type == 0 && warnings && !stock.contains(id) && ++unknown <= mostWarnings)
            *warnings << StockText::tr("Line %1: \"%2\" is not a block type of this ship's catalogue.")
                             .arg(QString::number(table.line()), excerptOf(id));
        stock[id] += table.integer(Count, 0, std::numeric_limits<int>::max());
    }
    if (unknown > mostWarnings)
        *warnings << StockText::tr("Other unknown types: %1").arg(unknown - mostWarnings);
    return stock;
}

Stock readStock(const QString& path, const Catalog& catalog, QStringList* warnings) {
    return namingFile(
        path, [&] { return parseStock(readFile(path, 32 * mebibyte, checkTextStart), catalog, warnings); });
}

} // namespace hw
