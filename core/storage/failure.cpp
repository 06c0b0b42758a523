#include "core/storage/failure.h"

#include "core/base/limits.h"
#include "core/base/progress.h"
#include "core/model/bodies/body.h"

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

    static QString of(const BodyError& error) {
        const QString name = QString::fromStdString(error.name);
        switch (error.kind) {
        case BodyError::Kind::TooManyBodies:
            return tr("There are too many bodies; the limit is %1.").arg(limits::maxBodies);
        case BodyError::Kind::TooDeep:
            return tr("The body \"%1\" is nested too deeply; the limit is %2 levels.")
                .arg(name, QString::number(limits::maxBodyDepth));
        case BodyError::Kind::TooManySockets:
            return tr("The body \"%1\" has too many sockets; the limit is %2.")
                .arg(name, QString::number(limits::maxSockets));
        case BodyError::Kind::BadName:
            return tr("A body or a socket needs a name of 1 to %1 bytes.").arg(limits::maxNameBytes);
        case BodyError::Kind::RepeatedName:
            return tr("The name \"%1\" is repeated; each body needs its own.").arg(name);
        case BodyError::Kind::RepeatedSocket:
            return tr("A name is repeated among the sockets of the body \"%1\".").arg(name);
        case BodyError::Kind::MissingBody:
            return tr("The body \"%1\" has a parent or is a copy of a body that does not exist.").arg(name);
        case BodyError::Kind::ParentCycle:
            return tr("The parents of the body \"%1\" form a cycle.").arg(name);
        case BodyError::Kind::CopyCycle:
            return tr("The body \"%1\" is part of a cycle of linked copies.").arg(name);
        case BodyError::Kind::BadPose:
            return tr("The position, turn, pivot and sockets of the body \"%1\" must be numbers within %2 "
                      "blocks or degrees of zero.")
                .arg(name, QString::number(limits::maxBodyDistance, 'f', 0));
        case BodyError::Kind::BadScale:
            return tr("The block size of the body \"%1\" must be within a factor of %2 of the main body's.")
                .arg(name, QString::number(limits::maxBodyScale));
        case BodyError::Kind::BadJoint:
            return tr("The joint of the body \"%1\" needs a value from its min to its max, and limits within "
                      "%2 blocks or degrees of zero.")
                .arg(name, QString::number(limits::maxBodyDistance, 'f', 0));
        case BodyError::Kind::LayerOutOfWorld:
            return tr("The layer \"%1\" reaches past the end of its parent's grid, at %2.")
                .arg(name, QString::number(limits::maxCoordinate));
        case BodyError::Kind::MovedMainBody:
            return tr("The main body, \"%1\", cannot have a parent, a pose or a joint, or be a copy.")
                .arg(name);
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
    } catch (const BodyError& error) {
        return FailureText::of(error);
    } catch (const Cancelled&) {
        return FailureText::tr("Cancelled.");
    } catch (const std::bad_alloc&) {
        return FailureText::tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return FailureText::tr("Internal error: %1").arg(QString::fromUtf8(error.what()));
    }
}

bool describesLackOfMemory(const QString& message) {
    return message.endsWith(describeFailure(std::make_exception_ptr(std::bad_alloc())));
}

} // namespace hw
