#include "core/formats/mesh/read/obj/obj_statements.h"

#include "core/formats/mesh/read/words.h"
#include "core/text/encoding.h"

#include <charconv>

namespace hw {
namespace {

class ObjParser {
public:
    ObjParser(ObjStatements& obj, SceneBuilder& scene) : obj_(obj), scene_(scene) {
        beginGroup({}, {});
        useMaterial({});
    }

    void run(std::string_view rest) {
        const bool endsWithinLine = !rest.ends_with('\n') && !rest.ends_with('\r');
        std::string joined;
        for (qint64 number = 1; !rest.empty(); ++number) {
            std::string_view line = takeLine(rest);
            const std::string_view keyword = takeWord(line);
            if (line.ends_with('\\') && !keyword.starts_with('#')) {
                for (joined = line; joined.ends_with('\\'); ++number)
                    joined.replace(joined.size() - 1, 1, " ").append(takeLine(rest));
                line = joined;
            }
            if (addStatement(keyword, line))
                continue;
            if (!rest.empty() || !endsWithinLine)
                throw MeshNote(MeshNote::Kind::InvalidLine, QString::number(number));
            scene_.warn(MeshNote::Kind::LastLineDropped);
        }
    }

private:
    /// False where a number is missing.
    bool addStatement(std::string_view keyword, std::string_view rest) {
        if (keyword == "v")
            return addVertex(rest);
        if (keyword == "f" || keyword == "fo")
            return addFace(rest.substr(0, rest.find('#')));
        if (keyword == "vt")
            addCoordinate(rest);
        else if (keyword == "o")
            beginGroup(nameIn(rest), {});
        else if (keyword == "g")
            beginGroup(obj_.groups[group_].object, nameIn(rest));
        else if (keyword == "usemtl")
            useMaterial(nameIn(rest));
        else if (keyword == "mtllib")
            obj_.libraries << nameIn(rest);
        else if (keyword == "l" || keyword == "p" || keyword == "curv")
            scene_.warn(MeshNote::Kind::LinesLeftOut);
        else if (keyword == "surf" || keyword == "call")
            scene_.warn(MeshNote::Kind::LeftOut, QString::fromUtf8(keyword));
        return true;
    }

    bool addVertex(std::string_view rest) {
        // "1.#QNAN" is no comment, and must not pass for 1.
        if (const std::size_t mark = rest.find('#'); mark != std::string_view::npos && rest[mark - 1] != '.')
            rest = rest.substr(0, mark);
        std::array<double, 6> numbers{};
        std::size_t count = 0;
        for (std::optional<double> number; count < numbers.size() && (number = numberIn(takeWord(rest)));)
            numbers[count++] = *number;
        if (count < 3)
            return false;
        // A fourth number alone is a weight, which only curves use.
        if (count == numbers.size()) {
            obj_.colors.resize(obj_.vertices.size());
            obj_.colors.emplace_back(glm::vec3(numbers[3], numbers[4], numbers[5]));
        }
        obj_.vertices.emplace_back(numbers[0], numbers[1], numbers[2]);
        return true;
    }

    /// Exporters write words such as "nan" for the coordinates of faces that were never unwrapped.
    void addCoordinate(std::string_view rest) {
        const double u = numberIn(takeWord(rest)).value_or(0);
        obj_.coordinates.emplace_back(u, numberIn(takeWord(rest)).value_or(0));
    }

    bool addFace(std::string_view rest) {
        const auto first = static_cast<std::uint32_t>(obj_.corners.size());
        for (std::string_view word; !(word = takeWord(rest)).empty();) {
            const std::optional<int> vertex = takePlace(word, obj_.vertices.size());
            if (!vertex)
                return false;
            obj_.corners.push_back({*vertex, takePlace(word, obj_.coordinates.size()).value_or(-1)});
        }
        obj_.groups[group_].faces.push_back(
            {first, static_cast<std::uint32_t>(obj_.corners.size()) - first, material_});
        return true;
    }

    /// Takes one of the numbers that slashes part. They count from 1, or backwards from the list's end.
    static std::optional<int> takePlace(std::string_view& word, std::size_t listSize) {
        const char* const end = word.data() + word.size();
        int number = 0;
        const auto [stop, error] =
            std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, number);
        if (error != std::errc() || (stop != end && *stop != '/'))
            return std::nullopt;
        word = {stop == end ? end : stop + 1, end};
        return number < 0 ? static_cast<int>(listSize) + number : number - 1;
    }

    static QString nameIn(std::string_view rest) {
        return QString::fromUtf8(toUtf8(QByteArrayView(rest).toByteArray(), Unmarked::Decode).bytes)
            .trimmed();
    }

    /// A group may be taken up again later in the file.
    void beginGroup(const QString& object, const QString& name) {
        const auto [entry, isNew] = groupPlaces_.try_emplace({object, name}, obj_.groups.size());
        if (isNew)
            obj_.groups.push_back({entry->first.first, name, {}});
        group_ = entry->second;
    }

    void useMaterial(const QString& name) {
        const auto [entry, isNew] =
            materialPlaces_.try_emplace(name, static_cast<std::uint32_t>(obj_.materials.size()));
        if (isNew)
            obj_.materials << name;
        material_ = entry->second;
    }

    ObjStatements& obj_;
    SceneBuilder& scene_;
    std::size_t group_ = 0;
    std::uint32_t material_ = 0;
    std::map<std::pair<QString, QString>, std::size_t> groupPlaces_;
    std::map<QString, std::uint32_t> materialPlaces_;
};

} // namespace

ObjStatements::ObjStatements(std::string_view text, SceneBuilder& scene) {
    ObjParser(*this, scene).run(text);
}

} // namespace hw
