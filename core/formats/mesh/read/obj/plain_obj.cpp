#include "core/formats/mesh/read/obj/plain_obj.h"

#include "core/formats/mesh/read/words.h"
#include "core/text/encoding.h"

namespace hw {
namespace {

class ObjRespeller {
public:
    ObjRespeller(PlainObj& plain, SceneBuilder& scene, bool padsColors)
        : plain_(plain), scene_(scene), padsColors_(padsColors) {
        plain.text.clear();
        plain.faceCount = 0;
        plain.groups.clear();
        plain.materials.clear();
        plain.libraries.clear();
        beginGroup({});
        useMaterial({});
    }

    /// Returns whether some vertices have colours and others have none.
    bool run(std::string_view rest) {
        std::string joined;
        while (!rest.empty()) {
            ++lineNumber_;
            std::string_view line = takeLine(rest);
            const std::string_view keyword = takeWord(line);
            if (line.ends_with('\\') && !keyword.starts_with('#')) {
                for (joined = line; joined.ends_with('\\'); ++lineNumber_)
                    joined.replace(joined.size() - 1, 1, " ").append(takeLine(rest));
                line = joined;
            }
            addStatement(keyword, line);
        }
        return hasColors_[0] && hasColors_[1];
    }

private:
    void addStatement(std::string_view keyword, std::string_view rest) {
        if (keyword == "v")
            addVertex(rest);
        else if (keyword == "f" || keyword == "fo")
            addFace(rest);
        else if (keyword == "vt")
            append("vt").appendNumbers(numbersIn(rest, 1), 2).append("\n");
        else if (keyword == "o")
            beginGroup({nameIn(rest), {}});
        else if (keyword == "g")
            beginGroup({object_, nameIn(rest)});
        else if (keyword == "usemtl")
            useMaterial(nameIn(rest));
        else if (keyword == "mtllib")
            plain_.libraries << nameIn(rest);
        else if (keyword == "l" || keyword == "p" || keyword == "curv")
            scene_.warn(MeshNote::Kind::LinesLeftOut);
        else if (keyword == "surf" || keyword == "call")
            scene_.warn(MeshNote::Kind::LeftOut, QString::fromUtf8(keyword));
    }

    void addFace(std::string_view rest) {
        ++plain_.faceCount;
        append("f").append(rest.substr(0, rest.find('#'))).append("\n");
    }

    void addVertex(std::string_view rest) {
        const std::span<const std::string_view> numbers = numbersIn(rest, 3);
        const bool hasColor = numbers.size() >= 6;
        hasColors_[hasColor ? 1 : 0] = true;
        // A fourth number alone is a weight, which only curves use.
        append("v")
            .appendNumbers(numbers, hasColor ? 6 : 3)
            .append(padsColors_ && !hasColor ? " -1 -1 -1\n" : "\n");
    }

    std::span<const std::string_view> numbersIn(std::string_view rest, std::size_t least) {
        std::size_t count = 0;
        for (std::string_view word;
             count < words_.size() && !(word = takeWord(rest)).empty() && word[0] != '#';) {
            const bool startsAsNumber =
                (word[0] >= '+' && word[0] <= '9' && word[0] != '/') || numberIn(word);
            if (!startsAsNumber)
                break;
            words_[count++] = word;
        }
        if (count < least)
            throw MeshNote(MeshNote::Kind::InvalidLine, QString::number(lineNumber_));
        return {words_.data(), count};
    }

    ObjRespeller& append(std::string_view text) {
        plain_.text += text;
        return *this;
    }

    ObjRespeller& appendNumbers(std::span<const std::string_view> numbers, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            const std::string_view number = i < numbers.size() ? numbers[i] : "0";
            append(number[0] == '.' || number[0] == ',' ? " 0" : " ").append(number);
        }
        return *this;
    }

    static QString nameIn(std::string_view rest) {
        return QString::fromUtf8(toUtf8(QByteArrayView(rest).toByteArray(), Unmarked::Decode).bytes)
            .trimmed();
    }

    void beginGroup(const PlainObj::Group& group) {
        object_ = group.object;
        const auto [entry, isNew] =
            groupPlaces_.try_emplace({group.object, group.name}, plain_.groups.size());
        if (isNew)
            plain_.groups.push_back(group);
        append("g " + std::to_string(entry->second) + '\n');
    }

    void useMaterial(const QString& name) {
        const auto [entry, isNew] = materialPlaces_.try_emplace(name, plain_.materials.size());
        if (isNew)
            plain_.materials << name;
        append("usemtl " + std::to_string(entry->second) + '\n');
    }

    PlainObj& plain_;
    SceneBuilder& scene_;
    bool padsColors_;
    std::array<bool, 2> hasColors_{};
    std::array<std::string_view, 6> words_;
    qint64 lineNumber_ = 0;
    QString object_;
    std::map<std::pair<QString, QString>, std::size_t> groupPlaces_;
    std::map<QString, qsizetype> materialPlaces_;
};

} // namespace

PlainObj::PlainObj(std::string_view original, SceneBuilder& scene) {
    text.reserve(original.size() + 64);
    // Assimp would give the colours to the first vertices, whichever have them.
    if (ObjRespeller(*this, scene, false).run(original))
        ObjRespeller(*this, scene, true).run(original);
}

} // namespace hw
