#include "core/catalog/armor_boxes.h"
#include "core/edit/bodies/body_names.h"
#include "core/formats/body_list.h"
#include "core/formats/csv/block_list.h"
#include "core/model/listed_blocks.h"
#include "core/text/named_values.h"
#include "core/text/numbers.h"
#include "core/text/table_reader.h"
#include "core/text/type_finder.h"

#include <unordered_map>

namespace hw {
namespace {

class BlockListReader {
    Q_DECLARE_TR_FUNCTIONS(BlockListReader)

public:
    BlockListReader(QByteArray bytes, Catalog& catalog)
        : catalog_(catalog), finder_(catalog), table_(std::move(bytes), columns()) {
        blocksByBody_.emplace_back(catalog_, totals_);
    }

    /// The ship has no catalogue yet.
    Ship read(Progress progress) {
        while (table_.next()) {
            Cell anchor;
            for (int axis = 0; axis < 3; ++axis)
                anchor[axis] = table_.integer(X + axis, limits::minCoordinate, limits::maxCoordinate);
            if (table_.text(BodyName) != lastBodyText_)
                chooseBody(table_.text(BodyName));
            place(anchor, blockOfRow());
            progress.report(0.9 * table_.fractionRead());
        }
        BodyNames names;
        std::vector<Body> bodies(blocksByBody_.size());
        for (const auto& [name, id] : bodyIds_)
            bodies[id] = {.id = id, .name = names.take(name)};
        bodies[mainBody].name = names.take(bodies[mainBody].name);
        Ship ship;
        ship.setBodies(std::move(bodies));
        for (BodyId id = 0; id < blocksByBody_.size(); ++id)
            ship.setBlocks(id, blocksByBody_[id].tree(progress.stage(0.9, 1).step(id, blocksByBody_.size())));
        return ship;
    }

    QStringList warnings() const {
        QStringList found;
        if (const QStringList others = table_.otherColumns(); !others.empty())
            found << tr("These columns were ignored: %1.").arg(others.join(", "));
        if (!unknownGameBlocks_.empty())
            found << tr("These blocks are not among the game's, so they are one cell with no mass: %1.")
                         .arg(unknownGameBlocks_.mid(0, 10).join(", "));
        if (!unknownFinish_.isEmpty())
            found << unknownFinish_ + ' ' + tr("Blocks with an unknown finish are matte.");
        return found;
    }

private:
    enum Column { X, Y, Z, Type, ShapeName, Forward, Up, ColorCode, FinishName, BodyName };
    static std::vector<TableColumn> columns() {
        return {{{"x"}, true}, {{"y"}, true}, {{"z"}, true}, {{"type", "block type"}},
                {{"shape"}},   {{"forward"}}, {{"up"}},      {{"color"}},
                {{"finish"}},  {{"body"}}};
    }

    void chooseBody(std::string_view text) {
        lastBodyText_ = text;
        body_ = mainBody;
        if (text.empty())
            return;
        const std::string name = bodyNameOf(text);
        if (name.size() > limits::maxNameBytes)
            table_.fail(BodyName, tr("A name has at most %1 bytes.").arg(limits::maxNameBytes));
        body_ = bodyIds_.try_emplace(name, static_cast<BodyId>(blocksByBody_.size())).first->second;
        if (body_ == limits::maxBodies)
            throw BodyError(BodyError::Kind::TooManyBodies);
        if (body_ == blocksByBody_.size())
            blocksByBody_.emplace_back(catalog_, totals_);
    }

    TypeId typeNamed(std::string_view text) {
        if (const TypeId type = finder_.find(text))
            return type;
        const std::optional<GameId> gameId = blueprint::gameIdNamed(text);
        if (!gameId)
            throw FileError(tr("\"%1\" is not a block type of the catalogue.").arg(excerptOf(text)));
        if (const TypeId type = catalog_.find(gameId->typeId()))
            return type;
        if (!findGameBlock(*gameId))
            unknownGameBlocks_ << excerptOf(text);
        return catalog_.add(blueprint::typeOfGameBlock(*gameId));
    }

    Orientation orientationOfRow(Shape shape) const {
        const bool hasUp = !table_.text(Up).empty();
        const Direction forward =
            table_.text(Forward).empty() ? Direction::Fore : table_.parsed(Forward, parseDirection);
        const Direction up = hasUp ? table_.parsed(Up, parseDirection) : Direction::Up;
        if (const std::optional<Orientation> orientation = Orientation::from(forward, up))
            return *orientation;
        // A thruster that points up or down is the same whichever way its top lies; a slope is not.
        if (!hasUp && shape == Shape::Cube)
            return Orientation::facing(forward);
        table_.fail(tr("Forward is %1 and up is %2, but they must be at right angles.")
                        .arg(excerptOf(nameOf(forward)), excerptOf(nameOf(up))));
    }

    /// Older lists may have a column of this name for notes of their own, so other words only warn.
    Finish finishOfRow() {
        try {
            return table_.text(FinishName).empty() ? Finish::Matte : table_.parsed(FinishName, parseFinish);
        } catch (const FileError& error) {
            if (unknownFinish_.isEmpty())
                unknownFinish_ = error.cause();
            return Finish::Matte;
        }
    }

    /// Without its colour.
    Block formOfRow() {
        const TypeId type = table_.text(Type).empty()
                                ? typeNamed("hull")
                                : table_.parsed(Type, [&](std::string_view text) { return typeNamed(text); });
        const Shape shape =
            table_.text(ShapeName).empty() ? Shape::Cube : table_.parsed(ShapeName, parseShape);
        // The game's armour may name its own shape, which `withArmorShapes` gives it in any case.
        const std::optional<Armor> armor = blueprint::boxedArmor(catalog_[type].id);
        const bool isOwnShape = armor && armor->shape == shape && !catalog_[type].hasSeveralCells();
        if (!catalog_[type].allows(shape) && !isOwnShape)
            table_.fail(ShapeName,
                        tr("The type \"%1\" comes only as a cube.").arg(excerptOf(catalog_[type].id)));
        const Finish finish = finishOfRow();
        return catalog_.normalized(
            Block(type, catalog_[type].color, shape, orientationOfRow(shape)).withFinish(finish));
    }

    Block blockOfRow() {
        key_.clear();
        for (const Column column : {Type, ShapeName, Forward, Up, FinishName})
            key_.append(table_.text(column)).push_back('\0');
        auto form = forms_.find(key_);
        if (form == forms_.end())
            form = forms_.emplace(key_, formOfRow()).first;
        return table_.text(ColorCode).empty() ? form->second
                                              : form->second.withColor(table_.parsed(ColorCode, parseColor));
    }

    void place(const Cell& anchor, Block block) {
        if (catalog_[block.type()].hasSeveralCells() &&
            !Box::world().contains(catalog_.cellsOf(anchor, block)))
            table_.fail(tr("The block reaches past the end of the world, at %1.").arg(limits::maxCoordinate));
        ListedBlocks& listed = blocksByBody_[body_];
        if (listed.add(anchor, block, static_cast<std::uint32_t>(table_.line())) ||
            listed.holds(anchor, block))
            return;
        const auto [cell, line] = listed.overlapOf(anchor, block);
        table_.fail(tr("The cell %1, %2, %3 already holds a different block, from line %4.")
                        .arg(cell.x)
                        .arg(cell.y)
                        .arg(cell.z)
                        .arg(line));
    }

    Catalog& catalog_;
    TypeFinder finder_;
    TableReader table_;
    /// By a row's type, shape, forward, up and finish as they are written: a list has few of these.
    std::unordered_map<std::string, Block> forms_;
    std::string key_;
    Ship::Totals totals_;
    std::deque<ListedBlocks> blocksByBody_;
    std::unordered_map<std::string, BodyId> bodyIds_;
    std::string lastBodyText_;
    BodyId body_ = mainBody;
    QStringList unknownGameBlocks_;
    QString unknownFinish_;
};

} // namespace

ReadResult parseBlockList(QByteArray bytes, const CatalogPtr& catalog, Progress progress) {
    const auto extended = std::make_shared<Catalog>(*catalog);
    BlockListReader reader(std::move(bytes), *extended);
    Ship ship = reader.read(progress);
    ship.catalog = *extended == *catalog ? catalog : extended;
    return {blueprint::withArmorShapes(std::move(ship)), reader.warnings()};
}

} // namespace hw
