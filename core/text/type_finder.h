#pragma once

#include "core/model/catalog.h"

namespace hw {

/// Finds a catalogue's types by what people type: the id, or else the id or the name in any letter case.
class TypeFinder {
public:
    /// `catalog` must outlive this.
    explicit TypeFinder(const Catalog& catalog);

    /// Zero where no type fits. Throws FileError where several do.
    TypeId find(std::string_view text) const;

private:
    const Catalog* catalog_;
    /// By `foldedName`.
    std::multimap<std::string, TypeId> ids_;
    std::multimap<std::string, TypeId> names_;
};

/// A cube of the type that `text` names. Throws FileError unless there is one, of one cell.
Block singleCellBlock(const Catalog& catalog, std::string_view text);

} // namespace hw
