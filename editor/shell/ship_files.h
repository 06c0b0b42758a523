#pragma once

#include "core/formats/format.h"
#include "core/platform/memory.h"
#include "editor/document/document.h"
#include "editor/shell/recent_files.h"

#include <QDateTime>

namespace hw {

class Messages;
struct FileChooser;

/// New, Open and Save, with the questions that keep work from being lost.
class ShipFiles : public QObject {
    Q_OBJECT

public:
    /// Takes over the opening of some formats, to ask for options first. Returns whether it took the file.
    using Importer = std::function<bool(const QString& path, const Format& format)>;

    ShipFiles(QWidget& window, Document& document, Jobs& jobs, Messages& messages, CatalogPtr catalog);

    /// The built-in types and the user's own: what every ship starts with.
    const CatalogPtr& catalog() const { return catalog_; }
    RecentFiles& recent() { return recent_; }
    void addImporter(Importer importer) { importers_.push_back(std::move(importer)); }

    /// `shows` is asked before a file is opened, and returns whether another window has it and came up
    /// instead.
    void setOpenElsewhere(std::function<bool(const QString& path)> shows) {
        showElsewhere_ = std::move(shows);
    }
    /// Says that a feature has a command of its own for writing this format.
    void claimExport(const QString& extension) { claimedExports_ << extension; }
    /// The formats that can be exported, and that no feature has claimed.
    std::vector<Format> unclaimedExports() const;

    /// Asks about unsaved work, and saves it if the user wants. False means that the ship must stay open.
    bool mayDiscard();
    void newShip();
    /// A file of any format that can be read. A bad one leaves the open ship as it is.
    void open(const QString& path);
    /// The same, for the file that the user chooses.
    void openChosen(const FileChooser& chooser);
    /// Opens a file without asking for its format's options.
    void openWith(const QString& path, const FormatOptions& options);
    /// Opens a `.ship` that Save must not write over: a sample or a backup.
    void openCopy(const QString& path, const Document::Origin& origin);
    /// Asks about unsaved work, and then shows a ship that was made elsewhere.
    bool show(ReadResult result, const Document::Origin& origin);

    // These return whether a save was started. It runs in the background.
    bool save();
    bool saveAs();
    void saveTo(const QString& path);

    /// Writes any format in the background, after what is being written, and reports what it dropped.
    void exportTo(Ship ship, const QString& path, const FormatOptions& options = {});

private:
    struct DiskState {
        QDateTime modified;
        qint64 size = 0;
        static DiskState of(const QString& path);
        friend bool operator==(const DiskState&, const DiskState&) = default;
    };
    /// False where the user cancelled the save instead.
    bool finishSaving();
    void load(const QString& path, const FormatOptions& options, std::function<void(ReadResult)> done);
    void replaceShip(ReadResult result, const Document::Origin& origin);

    QWidget& window_;
    Document& document_;
    Jobs& jobs_;
    Messages& messages_;
    CatalogPtr catalog_;
    RecentFiles recent_;
    std::vector<Importer> importers_;
    std::function<bool(const QString&)> showElsewhere_;
    QStringList claimedExports_;
    /// Of the save path, when it was last read or written. A recovered ship does not know.
    std::optional<DiskState> known_;
    bool saving_ = false;
    /// Released for each save, so that no edit can take the memory that saving needs.
    platform::MemoryReserve roomToSave_{std::size_t{64} << 20};
};

} // namespace hw
