#include "core/text/type_finder.h"

#include "core/storage/failure.h"
#include "core/text/plain_text.h"

#include <QCoreApplication>

namespace hw {

TypeFinder::TypeFinder(const Catalog& catalog) : catalog_(&catalog) {
    TypeId id = 0;
    for (const BlockType& type : catalog.types()) {
        ids_.emplace(foldedName(type.id), ++id);
        names_.emplace(foldedName(type.name), id);
    }
}

TypeId TypeFinder::find(std::string_view text) const {
    if (const TypeId exact = catalog_->find(text))
        return exact;
    const std::string folded = foldedName(text);
    for (const auto* index : {&ids_, &names_}) {
        const auto [first, end] = index->equal_range(folded);
        if (first == end)
            continue;
        if (const auto second = std::next(first); second != end)
            throw FileError(
                QCoreApplication::translate("TypeFinder", "\"%1\" could be the type \"%2\" or \"%3\".")
                    .arg(excerptOf(text), excerptOf((*catalog_)[first->second].id),
                         excerptOf((*catalog_)[second->second].id)));
        return first->second;
    }
    return 0;
}

Block singleCellBlock(const Catalog& catalog, std::string_view text) {
    const TypeId type = TypeFinder(catalog).find(text);
    if (type == 0 || catalog[type].hasSeveralCells())
        throw FileError(
            QCoreApplication::translate("TypeFinder", "There is no block type “%1” that is one cell large.")
                .arg(excerptOf(text)));
    return catalog.block(catalog[type].id);
}

} // namespace hw
