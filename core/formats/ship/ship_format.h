#pragma once

#include "core/formats/format.h"

namespace hw {

Format shipFormat();

} // namespace hw
