#pragma once

#include "core/edit/edit.h"
#include "core/model/ship.h"

#include <QString>

namespace hw {

class Document;

/// Shows a change live while a drag lasts. It rolls itself back unless committed. Any other change to the
/// document, such as an undo, ends it; its calls then do nothing.
class Transaction {
public:
    explicit Transaction(Document& document);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    bool isOpen() const { return document_ != nullptr; }

    /// Adds to what is shown, obeying symmetry and the section view. Throws, leaving the
    /// preview as it was.
    void add(const std::vector<Edit>& edits);

    /// Shows other properties, such as a mirror plane that is being dragged.
    void setProperties(const GridProperties& properties);
    void setAttachments(const Attachments& attachments);
    /// Shows the committed ship after a change to its bodies, such as a joint that is being posed.
    void restructure(const Ship& ship);

    /// Pushes one undo step, unless nothing changed.
    bool commit(const QString& name);
    void cancel();

private:
    friend class Document;
    void detach();

    Document* document_;
    /// A copy that is made ahead, so that rolling back cannot run out of memory.
    Ship committed_;
};

} // namespace hw
