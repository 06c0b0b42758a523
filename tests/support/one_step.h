#pragma once

#include "editor/document/document.h"
#include "editor/document/transaction.h"

namespace hw::test {

/// One undo step, made as a stroke makes it. False where nothing changed.
inline bool editInOneStep(Document& document, const QString& name, const std::vector<Edit>& edits) {
    Transaction stroke(document);
    stroke.add(edits);
    return stroke.commit(name);
}

} // namespace hw::test
