#include "core/storage/failure.h"

#include "core/base/limits.h"
#include "core/base/progress.h"

#include <QCoreApplication>

namespace hw {
namespace {

struct FailureText {
    Q_DECLARE_TR_FUNCTIONS(FailureText)

public:
    static QString of(const LimitExceeded& limit) {
        const auto fill = [&](const QString& text, double unit = 1) {
            return text.arg(limit.wanted / unit, 0, 'f', 0).arg(limit.allowed / unit, 0, 'f', 0);
        };
        switch (limit.kind) {
        case LimitExceeded::Kind::Cells:
            return fill(tr("That would be about %1 blocks; a ship holds at most %2."));
        case LimitExceeded::Kind::Bricks:
            return fill(tr("The blocks would be spread over %1 cubes of 16 cells a side; the limit is %2."));
        case LimitExceeded::Kind::Types:
            return fill(tr("That would be %1 block types; a ship holds at most %2."));
        case LimitExceeded::Kind::Coordinate:
            return fill(tr("The coordinate %1 is outside the world, which ends at %2."));
        case LimitExceeded::Kind::MemoryBytes:
            return fill(tr("That would need about %1 MiB of memory; the limit is %2 MiB."), 1 << 20);
        }
        return {};
    }
};

} // namespace

FileError::FileError(QString cause, QString path)
    : cause_(std::move(cause)), path_(std::move(path)), what_(message().toUtf8()) {}

QString FileError::message() const {
    return path_.isEmpty() ? cause_ : path_ + ": " + cause_;
}

QString describeFailure(const std::exception_ptr& failure) {
    try {
        std::rethrow_exception(failure);
    } catch (const FileError& error) {
        return error.message();
    } catch (const LimitExceeded& limit) {
        return FailureText::of(limit);
    } catch (const Cancelled&) {
        return FailureText::tr("Cancelled.");
    } catch (const std::bad_alloc&) {
        return FailureText::tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return FailureText::tr("Internal error: %1").arg(QString::fromUtf8(error.what()));
    }
}

} // namespace hw
