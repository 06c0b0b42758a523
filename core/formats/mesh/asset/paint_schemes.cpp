#include "core/formats/mesh/asset/paint_schemes.h"

#include "core/look/look.h"
#include "core/model/device_model.h"

namespace hw {

PaintSchemes::PaintSchemes(const Ship& ship) : ship_(withLiveryApplied(ship)) {}

PaintSchemes PaintSchemes::withVariants(const Ship& ship) {
    const Look look = lookOf(ship);
    if (look.liveries.empty())
        return PaintSchemes(ship);
    std::vector liveries{look.wornLivery()};
    liveries.insert(liveries.end(), look.liveries.begin(), look.liveries.end());
    // Or there would be no way back to the ship's own paint.
    if (const std::string own = "Own paint"; !liveries[0].name.empty() && !findNamed(look.liveries, own))
        liveries.push_back({own});

    PaintSchemes schemes;
    for (const Livery& livery : std::span(liveries).subspan(1))
        schemes.variantNames_.push_back(livery.name);
    Livery numbered;
    for (const Paint paint : paintsOf(tallyBlocks(ship))) {
        Coat coat;
        for (const Livery& livery : liveries)
            coat.push_back(livery(paint));
        numbered.paints[paint] = schemes.numberOf(coat);
    }
    schemes.ship_ = ship;
    changeBlocks(schemes.ship_, [&](Block block) { return block.withPaint(numbered(block.paint())); });
    return schemes;
}

Paint PaintSchemes::numberOf(const Coat& coat) {
    const auto [entry, isNew] = numbers_.try_emplace(coat, coats_.size());
    if (isNew)
        coats_.push_back(coat);
    return {entry->second};
}

Paint PaintSchemes::onDevice(Paint inModel, const BlockType& type, Paint device) {
    if (variantNames_.empty())
        return paintOnDevice(inModel, type, device);
    Coat coat = coats_[device.color];
    for (Paint& paint : coat)
        paint = paintOnDevice(inModel, type, paint);
    return numberOf(coat);
}

FaceMaterial PaintSchemes::resolved(FaceMaterial meshed, std::size_t scheme) const {
    if (variantNames_.empty())
        return meshed;
    const Paint paint = coats_[meshed.color()][scheme];
    return FaceMaterial::of(paint.color, meshed.shading() == Shading::Matte
                                             ? static_cast<Shading>(paint.finish)
                                             : meshed.shading());
}

} // namespace hw
