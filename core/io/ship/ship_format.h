#pragma once

#include "core/io/format.h"

namespace hw {

Format shipFormat();

} // namespace hw
