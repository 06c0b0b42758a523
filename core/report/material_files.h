#pragma once

#include "core/analysis/bill.h"

#include <QStringList>

namespace hw {

/// CSV with a row for each type and shape, and then for each component and ingot. It can be read back as a
/// stock list.
QByteArray billOfMaterials(const Bill& bill, const Catalog& catalog);

/// What a stock list may name.
enum class StockItems { Blocks, AlsoSupplies };

/// A table with the columns `type` and `count`; rows of one type add up. A name that `catalog` lacks is kept
/// as an id, with a warning. Throws FileError.
Stock parseStock(QByteArray bytes, const Catalog& catalog, QStringList* warnings = nullptr,
                 StockItems items = StockItems::Blocks);
/// The same for a file, which its errors name.
Stock readStock(const QString& path, const Catalog& catalog, QStringList* warnings = nullptr,
                StockItems items = StockItems::Blocks);

} // namespace hw
