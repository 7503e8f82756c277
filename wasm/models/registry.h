#pragma once

#include "models/model.h"

namespace relata {

// Every model, the default first. TypeScript gets this list from the build.
std::span<const Model* const> models();

// Throws if there is none of that name.
const Model& modelNamed(std::string_view name);

}  // namespace relata
