#pragma once

#include <QString>

#include <vector>

namespace hw {

class ShipFiles;

/// A ship that is compiled into the program.
struct Sample {
    QString id;
    QString name;

    QString path() const { return ":/data/samples/" + id + ".ship"; }
    /// As a new ship, so that Save asks for a name.
    void open(ShipFiles& files) const;
};

std::vector<Sample> samples();

} // namespace hw
