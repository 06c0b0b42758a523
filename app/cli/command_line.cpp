#include "app/cli/command_line.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/formats/format_table.h"
#include "core/platform/display.h"
#include "core/platform/terminal.h"
#include "core/report/language.h"
#include "core/storage/failure.h"

#include <QGuiApplication>
#include <QLocale>

#include <span>

namespace hw::cli {
namespace {

struct CommandLineText {
    Q_DECLARE_TR_FUNCTIONS(CommandLineText)
};

std::vector<Command> allCommands() {
    return {infoCommand(), convertCommand(), renderCommand(), checkCommand()};
}

std::optional<Command> commandNamed(const QString& name) {
    for (const Command& command : allCommands())
        if (command.name == name)
            return command;
    return name == benchmarkCommand().name ? std::optional(benchmarkCommand()) : std::nullopt;
}

QString helpRow(const QString& term, const QString& meaning) {
    constexpr int column = 32;
    const QString start = "  " + term + "  ";
    return (start.size() > column ? start.chopped(2) + '\n' + QString(column, ' ')
                                  : start.leftJustified(column)) +
           meaning + '\n';
}

QString synopsisOf(const Command& command) {
    return command.name + ' ' + command.operands.join(' ');
}

QString optionsHelp(const Command& command) {
    QString text = CommandLineText::tr("Options of %1:").arg(command.name) + '\n';
    for (const Option& option : command.options)
        text += helpRow(QString("--" + option.name + ' ' + option.value).trimmed(), option.help);
    return text;
}

QString commandHelp(const Command& command) {
    return CommandLineText::tr("Usage: hullwright %1 [options]").arg(synopsisOf(command)) + '\n' +
           command.summary + "\n\n" + optionsHelp(command);
}

QString programHelp() {
    QString text =
        CommandLineText::tr("Usage: hullwright [FILE]\n"
                            "       hullwright COMMAND ... [options]\n"
                            "       hullwright --help | --version\n"
                            "An editor for block-built spaceships. With no command it opens its window.\n"
                            "\n"
                            "Commands, which need no display:\n");
    for (const Command& command : allCommands())
        text += helpRow(synopsisOf(command), command.summary);
    text += '\n' + CommandLineText::tr("With a display:") + '\n' +
            helpRow(synopsisOf(benchmarkCommand()), benchmarkCommand().summary);
    for (const Command& command : allCommands())
        text += '\n' + optionsHelp(command);
    return text + '\n' +
           CommandLineText::tr("Reads %1\nWrites %2\n"
                               "Exit status: 0 done; 1 bad input or a failed write; 2 wrong usage;\n"
                               "3 check found an error in the design.\n")
               .arg(readableExtensions(), writableExtensions());
}

/// Qt would replace the stray bytes, and so use another file than the one that was named.
void requireUtf8(std::span<char*> words) {
    for (const char* word : words)
        if (!QByteArrayView(word).isValidUtf8())
            throw FileError(CommandLineText::tr("The name is not UTF-8, so Hullwright cannot use it."),
                            QString::fromUtf8(word));
}

ExitStatus runWords(const QStringList& words) {
    const QString& first = words.front();
    const std::optional<Command> command = commandNamed(first);
    if (command) {
        const Arguments arguments(words, command->options);
        if (arguments.has("help")) {
            printResult(commandHelp(*command).toUtf8());
            return ExitStatus::Done;
        }
        if (arguments.operands().size() != command->operands.size())
            throw UsageError(CommandLineText::tr("Usage: hullwright %1 [options]").arg(synopsisOf(*command)));
        return command->run(arguments);
    }
    if (first == "help" || words.contains("--help") || words.contains("-h"))
        printResult(programHelp().toUtf8());
    else if (first == "--version" || first == "-v")
        printResult("hullwright " HULLWRIGHT_VERSION "\n");
    else if (first.startsWith('-'))
        throw UsageError(
            CommandLineText::tr("\"%1\" is not an option here. A command comes first.").arg(first));
    else if (first.contains('.'))
        throw UsageError(CommandLineText::tr("The editor opens one file, and takes no options."));
    else
        throw UsageError(CommandLineText::tr("\"%1\" is neither a command nor a ship's file.").arg(first));
    return ExitStatus::Done;
}

} // namespace

std::optional<QString> fileForEditor(int argc, char** argv) {
    // Qt takes these itself, each with a value.
    const QStringList qtOptions{"-platform", "-platformtheme", "-style",    "-stylesheet",
                                "-session",  "-display",       "-geometry", "-qwindowgeometry"};
    QStringList files;
    bool onlyFilesFollow = false;
    for (int i = 1; i < argc; ++i) {
        // `run` says why.
        if (!QByteArrayView(argv[i]).isValidUtf8())
            return std::nullopt;
        const QString word = QString::fromLocal8Bit(argv[i]);
        if (onlyFilesFollow || !word.startsWith('-'))
            files << word;
        else if (word == "--")
            onlyFilesFollow = true;
        else if (qtOptions.contains(word.startsWith("--") ? word.sliced(1) : word))
            ++i;
        else
            return std::nullopt;
    }
    if (files.empty())
        return QString();
    // A bare word is a command, or a slip in one; any file that can be read has an extension.
    return files.size() == 1 && files.front().contains('.') ? std::optional(files.front()) : std::nullopt;
}

int run(int& argc, char** argv) {
    const bool draws = argc > 1 && qstrcmp(argv[1], "--benchmark") == 0 && platform::hasDisplay(argc, argv);
    const std::unique_ptr<QCoreApplication> application =
        draws ? std::make_unique<QGuiApplication>(argc, argv)
              : std::make_unique<QCoreApplication>(argc, argv);
    platform::useNeutralLocale();
    QLocale::setDefault(QLocale::c());
    // Scripts read this output, so it does not follow the user's language.
    useLanguage("en");
    ExitStatus status = ExitStatus::Failed;
    try {
        requireUtf8(std::span(argv, argc).subspan(1));
        const QStringList words = QCoreApplication::arguments().sliced(1);
        status = runWords(words.empty() ? QStringList{"--help"} : words);
    } catch (const UsageError& error) {
        printError(error.message + '\n' + CommandLineText::tr("Try \"hullwright --help\"."));
        status = ExitStatus::WrongUsage;
    } catch (const std::exception&) {
        printError(describeFailure(std::current_exception()));
    }
    return static_cast<int>(status);
}

} // namespace hw::cli
