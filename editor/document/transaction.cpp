#include "editor/document/transaction.h"

#include "editor/document/document.h"

namespace hw {

Transaction::Transaction(Document& document) : document_(&document) {
    if (document.transaction_)
        document.transaction_->cancel();
    document.transaction_ = this;
}

Transaction::~Transaction() {
    cancel();
}

void Transaction::add(const std::vector<Edit>& edits) {
    if (!isOpen())
        return;
    Ship shown = document_->ship();
    shown.blocks = applyEdits(shown, edits, document_->rules());
    document_->apply(std::move(shown));
}

void Transaction::setProperties(const ShipProperties& properties) {
    if (!isOpen())
        return;
    Ship shown = document_->ship();
    static_cast<ShipProperties&>(shown) = properties;
    document_->apply(std::move(shown));
}

bool Transaction::commit(const QString& name) {
    return isOpen() && document_->pushStep(name, document_->ship());
}

void Transaction::cancel() {
    if (Document* const document = document_) {
        detach();
        document->apply(document->committedShip());
    }
}

void Transaction::detach() {
    document_->transaction_ = nullptr;
    document_ = nullptr;
}

} // namespace hw
