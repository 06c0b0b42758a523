#pragma once

#include <QObject>

#include <memory>

class QTimer;

namespace hw {

class Document;

/// Journals a document's committed states on a thread of its own. Handing a state over costs the GUI thread
/// a pointer; states that come faster than the disk takes them are written as one.
class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder(const Document& document, const QString& folder, QObject* parent = nullptr);
    /// An orderly end has asked about unsaved work, so this deletes the journal.
    ~Recorder() override;

    /// Waits until the document's present state is on the disk; false where it could not be written.
    bool flush();

signals:
    /// Once for each spell of failures. The recorder keeps trying.
    void failed(const QString& message);
    /// That spell has ended.
    void resumed();
    /// Whether an edit has waited for the disk for more than two seconds.
    void laggingChanged(bool isLagging);

private:
    class Worker;
    void record();
    void checkLag();

    const Document& document_;
    std::unique_ptr<Worker> worker_;
    QTimer* baselineTimer_;
    QTimer* lagTimer_;
    bool isRecording_ = false;
    bool isLagging_ = false;
};

} // namespace hw
