#include "core/storage/codec/type_section.h"

#include "core/storage/bytes.h"
#include "core/storage/codec/container.h"

#include <cmath>

namespace hw::shipfile {
namespace {

constexpr std::uint8_t allShapesFlag = 1;
constexpr std::uint8_t figuresKnownFlag = 2;
constexpr std::array storedFigures{&BlockType::massKg, &BlockType::thrustN, &BlockType::powerSupplyW,
                                   &BlockType::powerDemandW, &BlockType::cargoKg};

QByteArray encodeType(const BlockType& type) {
    ByteWriter out;
    out.putSized(type.id);
    out.putSized(type.name);
    out.putSized(nameOf(type.kind));
    out.put(type.color);
    for (int axis = 0; axis < 3; ++axis)
        out.put(static_cast<std::uint8_t>(type.size[axis]));
    out.put<std::uint8_t>((type.allShapes ? allShapesFlag : 0) | (type.figuresKnown ? figuresKnownFlag : 0));
    for (const auto figure : storedFigures)
        out.putDouble(type.*figure + 0.0); // The sum turns -0 into 0, which it equals.

    ByteWriter shapeMasses;
    for (const auto& [shape, mass] : type.shapeMassKg) {
        shapeMasses.put(static_cast<std::uint8_t>(shape));
        shapeMasses.putDouble(mass + 0.0);
    }
    out.putSized(shapeMasses.bytes);
    return out.bytes;
}

double finiteFigure(ByteReader& in) {
    const double value = in.getDouble();
    if (!std::isfinite(value))
        failInvalid(typeTag);
    return value;
}

BlockType decodeType(ByteReader in) {
    BlockType type;
    type.id = viewOf(in.getSized());
    type.name = viewOf(in.getSized());
    const std::optional<BlockKind> kind = blockKindNamed(viewOf(in.getSized()));
    if (!kind)
        failNewer();
    type.kind = *kind;
    type.color = in.get<std::uint32_t>() & 0xFFFFFF;
    for (int axis = 0; axis < 3; ++axis) {
        type.size[axis] = in.get<std::uint8_t>();
        if (type.size[axis] < 1 || type.size[axis] > limits::maxBlockSide)
            failInvalid(typeTag);
    }
    const auto flags = in.get<std::uint8_t>();
    type.allShapes = (flags & allShapesFlag) != 0;
    type.figuresKnown = (flags & figuresKnownFlag) != 0;
    for (const auto figure : storedFigures)
        type.*figure = finiteFigure(in);
    for (ByteReader shapeMasses(in.getSized()); !shapeMasses.atEnd();) {
        const auto shape = shapeMasses.get<std::uint8_t>();
        const double mass = finiteFigure(shapeMasses);
        if (shape < allShapes().size())
            type.shapeMassKg[allShapes()[shape]] = mass;
    }
    return type;
}

} // namespace

QByteArray encodeTypes(const std::vector<const BlockType*>& types) {
    ByteWriter out;
    for (const BlockType* type : types)
        out.putSized(encodeType(*type));
    return out.bytes;
}

std::vector<BlockType> decodeTypes(QByteArrayView contents) {
    std::vector<BlockType> types;
    for (ByteReader in(contents); !in.atEnd();) {
        BlockType type = decodeType(ByteReader(in.getSized()));
        if (types.size() == limits::maxTypes || (!types.empty() && type.id <= types.back().id))
            failInvalid(typeTag);
        types.push_back(std::move(type));
    }
    return types;
}

} // namespace hw::shipfile
