#pragma once

// The search when facts are stated and the mappings are too many to try. One exchange seldom
// completes a fact, so annealing has no slope to climb. Mappings are grown instead: each match
// votes for those that would complete a fact with it.

#include "mapping/mapping.h"

namespace relata {

// Returns the best assignment found, and visits likely ones with weights that estimate their
// probabilities. The same problem always gives the same result.
Assignment searchStructure(const OpenMatching& open, const Stated& stated, const Visit& visit);

}  // namespace relata
