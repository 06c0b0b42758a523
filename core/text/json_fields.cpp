#include "core/text/json_fields.h"

#include <set>

namespace hw {
namespace {

/// QJsonDocument keeps the last of two equal keys without a word. `json` must be valid.
void refuseRepeatedKeys(const QByteArray& json) {
    std::vector<std::set<QByteArrayView>> objects;
    QByteArrayView lastText;
    for (qsizetype i = 0; i < json.size(); ++i) {
        if (json[i] == '"') {
            const qsizetype start = ++i;
            while (json[i] != '"')
                i += json[i] == '\\' ? 2 : 1;
            lastText = QByteArrayView(json).sliced(start, i - start);
        } else if (json[i] == '{') {
            objects.emplace_back();
        } else if (json[i] == '}') {
            objects.pop_back();
        } else if (json[i] == ':' && !objects.back().insert(lastText).second) {
            failOnLine(json.left(i).count('\n') + 1, JsonFields::tr("The key \"%1\" is there twice.")
                                                         .arg(excerptOf({lastText.begin(), lastText.end()})));
        }
    }
}

} // namespace

QJsonDocument parseJson(const QByteArray& json) {
    const QByteArray text = decodeText(json);
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        failOnLine(text.left(std::max(0, error.offset - 1)).count('\n') + 1,
                   JsonFields::tr("This is not valid JSON: %1.").arg(error.errorString()));
    refuseRepeatedKeys(text);
    return document;
}

JsonFields::JsonFields(const QJsonValue& value) {
    const QJsonObject object = objectIn(value);
    for (auto field = object.begin(); field != object.end(); ++field)
        if (!fields_.emplace(foldedName(field.key().toStdString()), Field{field.key(), field.value()}).second)
            throw FileError(tr("The key \"%1\" is there twice.").arg(field.key()));
}

QStringList JsonFields::leftOver() const {
    QStringList keys;
    for (const auto& entry : fields_)
        keys << entry.second.key;
    return keys;
}

QJsonObject objectIn(const QJsonValue& value) {
    if (!value.isObject())
        throw FileError(JsonFields::tr("This must be an object in curly brackets."));
    return value.toObject();
}

bool truthIn(const QJsonValue& value) {
    const QString word = value.toVariant().toString().trimmed().toLower();
    if (word != "true" && word != "false")
        throw FileError(JsonFields::tr("This must be true or false."));
    return word == "true";
}

} // namespace hw
