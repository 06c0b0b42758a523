#include "core/report/material_files.h"

#include "core/analysis/figures.h"
#include "core/catalog/armor_boxes.h"
#include "core/model/game/game_component.h"
#include "core/report/game_sentences.h"
#include "core/storage/input_file.h"
#include "core/text/plain_text.h"
#include "core/text/table_reader.h"
#include "core/text/type_finder.h"

#include <cmath>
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

/// By each `foldedName` that players, the game's files and its scripts give them.
std::map<std::string, Supply> suppliesByName() {
    std::map<std::string, Supply> names;
    const auto add = [&](const Supply& supply, const std::string& group) {
        const std::string shown = displayName(supply).toStdString();
        for (const std::string& name :
             {supply.id, supply.key(), shown, shown + "s", supply.id + group, supply.id + group + "s",
              group + "/" + supply.id, "MyObjectBuilder_" + group + "/" + supply.id})
            names[foldedName(name)] = supply;
        if (const std::size_t cut = shown.find(" Comp."); cut != std::string::npos)
            for (const char* ending : {"Comp", "Component", "Components"})
                names[foldedName(shown.substr(0, cut) + ending)] = supply;
    };
    for (const auto& [id, component] : gameComponents()) {
        add({Supply::Kind::Component, id}, "Component");
        for (const auto& ingot : component.ingotsKg)
            add({Supply::Kind::Ingot, ingot.first}, "Ingot");
    }
    // No block takes it, but any list of a base's ingots has it.
    add({Supply::Kind::Ingot, "Uranium"}, "Ingot");
    return names;
}

/// A type's very id wins, so "reactor" is a block and "Reactor" a component.
const Supply* stockedSupply(std::string_view name, const Catalog& catalog) {
    static const std::map<std::string, Supply> names = suppliesByName();
    const auto found = names.find(foldedName(name));
    return found == names.end() || catalog.find(name) != 0 ? nullptr : &found->second;
}

double parseIngotKg(std::string_view text) {
    const double kg = parseNumber(text);
    if (!(kg >= 0 && kg <= 1e12))
        throw FileError(
            StockText::tr("\"%1\" is not a mass from 0 to a billion tonnes.").arg(excerptOf(text)));
    return kg;
}

/// Their mass is that of the blocks above them, so its column stays empty and still adds up.
QByteArray supplyRows(const GameCost& cost, bool hasStock) {
    // Rounded up to two decimals: with three, "1.125" might be read back as thousands.
    const auto numberOf = [](double amount) {
        return QByteArray::number(std::ceil(amount * 100 - 0.01) / 100 + 0.0, 'g', 15);
    };
    QByteArray csv;
    for (const Supply& supply : cost.supplies) {
        QByteArrayList fields{QByteArray::fromStdString(supply.key()),
                              displayName(supply).toUtf8(),
                              {},
                              numberOf(supply.needed),
                              {}};
        if (hasStock)
            fields << numberOf(supply.shortfall);
        csv += fields.join(',') + '\n';
    }
    return csv;
}

} // namespace

QByteArray billOfMaterials(const Bill& bill, const Catalog& catalog) {
    const bool hasStock = bill.hasStock && !bill.materials.empty();
    QByteArray csv = hasStock ? "type,name,shape,count,mass_kg,short\n" : "type,name,shape,count,mass_kg\n";
    for (const Material& material : bill.materials) {
        const BlockType& type = catalog[material.type];
        // The stock goes to the shapes in turn, so that the column adds up to what is short.
        std::int64_t left = material.inStock.value_or(material.count);
        for (const Shape shape : allShapes()) {
            const std::int64_t count = material.byShape[indexOf(shape)];
            if (count == 0)
                continue;
            const double massKg = material.massKgByShape.empty()
                                      ? static_cast<double>(count) * massOf(type, shape)
                                      : material.massKgByShape[indexOf(shape)];
            QByteArrayList fields{QByteArray::fromStdString(csvField(type.id)),
                                  QByteArray::fromStdString(csvField(type.name)),
                                  QByteArrayView(nameOf(shape)).toByteArray(),
                                  QByteArray::number(qint64{count}), QByteArray::number(massKg, 'f', 2)};
            const std::int64_t taken = std::min(left, count);
            left -= taken;
            if (hasStock)
                fields << QByteArray::number(qint64{count - taken});
            csv += fields.join(',') + '\n';
        }
    }
    return bill.cost ? csv + supplyRows(*bill.cost, hasStock) : csv;
}

Stock parseStock(QByteArray bytes, const Catalog& catalog, QStringList* warnings, StockItems items) {
    enum Column { Type, Count };
    constexpr int mostWarnings = 20;
    const bool takesSupplies = items == StockItems::AlsoSupplies;
    std::vector<TableColumn> columns{{{"type", "block type", "block", "material"}, true},
                                     {{"count", "quantity", "qty", "amount", "in stock", "stock"}, true}};
    if (takesSupplies) {
        columns[Type].names.insert(columns[Type].names.end(), {"component", "ingot", "item"});
        columns[Count].names.emplace_back("kg");
    }
    TableReader table(std::move(bytes), std::move(columns));
    const TypeFinder finder(catalog);
    Stock stock;
    int unknown = 0;
    while (table.next()) {
        if (const Supply* const supply = takesSupplies ? stockedSupply(table.text(Type), catalog) : nullptr) {
            const double amount = supply->kind == Supply::Kind::Ingot
                                      ? table.parsed(Count, parseIngotKg)
                                      : table.integer(Count, 0, std::numeric_limits<int>::max());
            std::int64_t& held = stock[supply->key()];
            held = std::min<std::int64_t>(held + std::llround(amount * supply->stockUnits()),
                                          std::int64_t{1} << 53);
            continue;
        }
        const TypeId type =
            table.parsed(Type, [&](std::string_view name) { return stockedType(name, finder); });
        const std::string id = type == 0 ? std::string(table.text(Type)) : catalog[type].id;
        if (type == 0 && warnings && !stock.contains(id) && ++unknown <= mostWarnings)
            *warnings
                << (takesSupplies
                        ? StockText::tr(
                              "Line %1: \"%2\" is not a component, an ingot or a block type of this ship.")
                        : StockText::tr("Line %1: \"%2\" is not a block type of this ship's catalogue."))
                       .arg(QString::number(table.line()), excerptOf(id));
        stock[id] += table.integer(Count, 0, std::numeric_limits<int>::max());
    }
    if (unknown > mostWarnings)
        *warnings << StockText::tr("Other unknown types: %1").arg(unknown - mostWarnings);
    return stock;
}

Stock readStock(const QString& path, const Catalog& catalog, QStringList* warnings, StockItems items) {
    return namingFile(path, [&] {
        return parseStock(readFile(path, 32 * mebibyte, checkTextStart), catalog, warnings, items);
    });
}

} // namespace hw
