#include "editor/document/transaction.h"

#include "editor/document/document.h"

namespace hw {

Transaction::Transaction(Document& document) : document_(&document), committed_(document.committedShip()) {
    if (document.transaction_)
        document.transaction_->cancel();
    document.transaction_ = this;
}

Transaction::~Transaction() {
    try {
        cancel();
    } catch (const std::bad_alloc&) {
        // The ship is rolled back. Listeners catch up with the next change.
    }
}

void Transaction::add(const std::vector<Edit>& edits) {
    if (!isOpen())
        return;
    document_->requireEditable();
    Ship shown = document_->ship();
    shown.setBlocks(document_->activeBody(), applyEdits(document_->grid(), edits, document_->rules()));
    shown.requireWithinLimits();
    document_->apply(std::move(shown));
}

void Transaction::setProperties(const GridProperties& properties) {
    if (!isOpen())
        return;
    Grid grid = document_->grid();
    static_cast<GridProperties&>(grid) = properties;
    Ship shown = document_->ship();
    shown.setGrid(document_->activeBody(), grid);
    document_->apply(std::move(shown));
}

void Transaction::setAttachments(const Attachments& attachments) {
    if (!isOpen())
        return;
    Ship shown = document_->ship();
    shown.attachments = attachments;
    document_->apply(std::move(shown));
}

void Transaction::restructure(const Ship& ship) {
    if (isOpen())
        document_->apply(ship);
}

bool Transaction::commit(const QString& name) {
    return isOpen() && document_->pushStep(name, {document_->ship()});
}

void Transaction::cancel() {
    if (Document* const document = document_) {
        detach();
        document->apply(std::move(committed_));
    }
}

void Transaction::detach() {
    document_->transaction_ = nullptr;
    document_ = nullptr;
}

} // namespace hw
