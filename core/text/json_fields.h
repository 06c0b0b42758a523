#pragma once

#include "core/storage/failure.h"
#include "core/text/plain_text.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

// JSON as people write it. All errors are FileErrors.

namespace hw {

/// In any encoding of `decodeText`. A key that is there twice is refused.
QJsonDocument parseJson(const QByteArray& json);

/// A JSON object whose keys are taken one by one, in any letter case, so that those left over can be told.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(JsonFields)

public:
    explicit JsonFields(const QJsonValue& value);

    /// Calls `use(value)` where the key is there and not null, and adds the key to its FileError.
    template <class User>
    bool take(const char* key, User&& use) {
        const auto field = fields_.extract(foldedName(key));
        if (!field || field.mapped().value.isNull())
            return false;
        try {
            use(field.mapped().value);
        } catch (const FileError& error) {
            throw FileError(tr("Key \"%1\": %2").arg(field.mapped().key, error.cause()));
        }
        return true;
    }

    QStringList leftOver() const;

private:
    struct Field {
        QString key;
        QJsonValue value;
    };
    std::map<std::string, Field> fields_;
};

QJsonObject objectIn(const QJsonValue& value);
bool truthIn(const QJsonValue& value);

} // namespace hw
