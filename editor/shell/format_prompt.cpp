#include "editor/shell/format_prompt.h"

#include "editor/shell/form_prompt.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace hw {
namespace {

struct FormatPromptText {
    Q_DECLARE_TR_FUNCTIONS(FormatPromptText)
};

/// Gives no value while the field is left at the format's default.
using FieldReader = std::function<QVariant()>;

FieldReader addOptionField(FormPrompt& prompt, const FormatOption& option) {
    using Kind = FormatOption::Kind;
    const QByteArray name = option.name.toUtf8();
    const QString usual = FormatPromptText::tr("Default");
    if (option.kind == Kind::Switch) {
        const auto* box = prompt.addField<QCheckBox>(option.help, name);
        return [box] { return box->isChecked() ? QVariant(true) : QVariant(); };
    }
    if (option.kind == Kind::Choice) {
        auto* list = prompt.addField<QComboBox>(option.help, name);
        list->addItem(usual);
        for (const QString& word : option.value.split('|'))
            list->addItem(word, word);
        return [list] { return list->currentData(); };
    }
    if (option.kind == Kind::Text || option.kind == Kind::Texts) {
        auto* line = prompt.addField<QLineEdit>(option.help, name);
        line->setPlaceholderText(usual);
        return [line] { return line->text().isEmpty() ? QVariant() : QVariant(line->text()); };
    }
    auto* number = prompt.addField<QDoubleSpinBox>(option.help, name);
    const bool isWhole = option.kind == Kind::Integer;
    number->setDecimals(isWhole ? 0 : 4);
    // The one value below the range stands for the default.
    number->setRange(option.low - (isWhole ? 1 : 0.0001), option.high);
    number->setSpecialValueText(usual);
    number->setValue(number->minimum());
    return [number] { return number->value() > number->minimum() ? QVariant(number->value()) : QVariant(); };
}

} // namespace

void askFormatOptions(QWidget& parent, const QString& title, const std::vector<FormatOption>& options,
                      const std::function<void(const FormatOptions&)>& proceed) {
    if (options.empty()) {
        proceed({});
        return;
    }
    auto* prompt = new FormPrompt(parent, title, FormatPromptText::tr("This format has options."),
                                  FormatPromptText::tr("Continue"));
    std::vector<FieldReader> fields;
    fields.reserve(options.size());
    for (const FormatOption& option : options)
        fields.push_back(addOptionField(*prompt, option));
    prompt->ask([options, fields, proceed] {
        FormatOptions chosen;
        for (std::size_t i = 0; i < options.size(); ++i)
            if (const QVariant value = fields[i](); value.isValid())
                options[i].store(chosen, value);
        proceed(chosen);
    });
}

} // namespace hw
