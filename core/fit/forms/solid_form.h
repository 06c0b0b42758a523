#pragma once

#include "core/edit/solids.h"
#include "core/fit/forms/form.h"

namespace hw {

Form formOf(const SolidSpec& spec);

} // namespace hw
