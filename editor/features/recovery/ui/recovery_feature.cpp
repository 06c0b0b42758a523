#include "editor/document/jobs.h"
#include "editor/features/feature.h"
#include "editor/features/recovery/lost_ships.h"
#include "editor/features/recovery/recorder.h"
#include "editor/features/recovery/ui/recovery_dialog.h"
#include "editor/shell/messages.h"
#include "editor/shell/ship_files.h"
#include "editor/shell/workbench.h"
#include "render/picture.h"

#include <QApplication>
#include <QTimer>

namespace hw {
namespace {

/// Journals the open ship, and offers what earlier editors left behind.
class RecoveryFeature : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RecoveryFeature)

public:
    explicit RecoveryFeature(Workbench& workbench)
        : workbench_(workbench), recorder_(workbench.document(), recoveryFolder()) {
        // So that the feature of another window can find this one.
        setObjectName("recovery");
        setParent(&workbench);
        Messages& messages = workbench.messages();
        const QString failing = tr("Crash recovery is not working, so save often");
        connect(&recorder_, &Recorder::failed, this, [&messages, failing](const QString& message) {
            messages.warn(failing, {message}, Messages::About::Program);
        });
        connect(&recorder_, &Recorder::resumed, this, [&messages, failing] { messages.withdraw(failing); });
        connect(&recorder_, &Recorder::laggingChanged, this, [&messages](bool isLagging) {
            messages.caution(isLagging ? tr("Crash recovery is behind") : QString(),
                             tr("The latest edits are not on the disk yet. A crash now would lose them."));
        });
        connect(&workbench, &Workbench::started, this, [this] { search(Jobs::Kind::Quiet); });
        workbench.actions().add(
            {.id = "file.recover",
             .text = tr("Recover &Unsaved Work…"),
             .menu = Menu::File,
             .description = tr("Look for ships that were open when Hullwright last crashed.")},
            [this] { search(Jobs::Kind::Background); });
    }

private:
    struct Offer {
        LostShip lost;
        QImage picture;
    };

    static std::vector<Offer> findOffers(const CatalogPtr& catalog, Progress progress) {
        PictureOptions options;
        options.size = RecoveryDialog::pictureSize;
        std::vector<Offer> offers;
        for (const LostShip& lost : findLostShips(recoveryFolder(), catalog, progress))
            offers.push_back(
                {lost, lost.failure.isEmpty() ? renderPicture(lost.entry.ship, options) : QImage()});
        return offers;
    }

    void search(Jobs::Kind kind) {
        workbench_.jobs().start(
            kind, tr("Looking for unsaved work"), this,
            [catalog = workbench_.files().catalog()](Progress progress) {
                return findOffers(catalog, progress);
            },
            [this, kind](const std::vector<Offer>& offers) {
                // Later, so that whoever waits for jobs is not held up by a dialog.
                if (!offers.empty())
                    QMetaObject::invokeMethod(
                        this, [this, offers] { present(offers); }, Qt::QueuedConnection);
                else if (kind != Jobs::Kind::Quiet)
                    workbench_.messages().status(tr("There is no unsaved work to recover."));
            });
    }

    void present(std::vector<Offer> offers) {
        // Another dialog's answer would be applied to the recovered ship.
        if (QApplication::activeModalWidget()) {
            QTimer::singleShot(250, this, [this, offers] { present(offers); });
            return;
        }
        const auto discard = [&](int row) {
            if (!workbench_.messages().confirm(tr("Discard Unsaved Work"), tr("Delete this work for good?"),
                                               tr("Delete")))
                return false;
            offers[row].lost.slot->discard();
            offers.erase(offers.begin() + row);
            return true;
        };
        // Several ships may have been open. Each after the first gets a window of its own.
        for (bool isFirst = true; !offers.empty(); isFirst = false) {
            RecoveryDialog dialog(discard, &workbench_.window());
            for (const Offer& offer : offers)
                dialog.add(offer.lost, offer.picture);
            if (dialog.exec() != QDialog::Accepted)
                return;
            auto* const host =
                isFirst
                    ? this
                    : static_cast<RecoveryFeature*>(workbench_.openWindow().findChild<QObject*>("recovery"));
            host->recover(offers[dialog.chosenRow()].lost);
            offers.erase(offers.begin() + dialog.chosenRow());
        }
    }

    void recover(const LostShip& lost) {
        // Such as the opening of the file on the command line.
        workbench_.jobs().cancelAll(Jobs::Kind::Exclusive);
        // The old journal goes only once the new one has the ship.
        if (workbench_.files().show({lost.entry.ship, {}}, lost.origin()) && recorder_.flush())
            lost.slot->discard();
    }

    Workbench& workbench_;
    Recorder recorder_;
};

} // namespace

Feature recoveryFeature() {
    return {Workbench::install<RecoveryFeature>};
}

} // namespace hw
