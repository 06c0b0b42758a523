// libFuzzer's entry points; `tests/fuzz/run` drives them. With HULLWRIGHT_FUZZ_SEEDS=FOLDER the program
// writes each parser's seeds to a folder below that and ends. With HULLWRIGHT_FUZZ_PARSER=NAME it fuzzes one.

#include "core/storage/output_file.h"
#include "tests/fuzz/parsers.h"

#include <QDir>

namespace {

hw::test::FuzzedParser chosenParser{};

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const QString seedFolder = qEnvironmentVariable("HULLWRIGHT_FUZZ_SEEDS");
    for (const hw::test::FuzzedParser& parser : hw::test::fuzzedParsers()) {
        if (qgetenv("HULLWRIGHT_FUZZ_PARSER") == parser.name)
            chosenParser = parser;
        if (seedFolder.isEmpty() || !QDir(seedFolder).mkpath(parser.name))
            continue;
        int number = 0;
        for (const QByteArray& seed : parser.seeds())
            hw::writeFile(seedFolder + '/' + parser.name + "/seed" + QString::number(++number), seed);
    }
    if (!seedFolder.isEmpty())
        std::exit(0);
    if (!chosenParser.parse)
        qFatal("HULLWRIGHT_FUZZ_PARSER does not name a parser.");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosenParser.accepts(QByteArray::fromRawData(data, static_cast<qsizetype>(size)));
    return 0;
}
