#pragma once

#include "models/relata/exercises.h"

namespace relata {

// Gives `pack` a ranker. Its relations are those of `curriculum.lessons`, and all its words and
// links are loaded.
void trainRanker(Pack& pack, LinkGuesser guesser, const Curriculum& curriculum, Groups without,
                 uint64_t seed, const Progress& progress);

}  // namespace relata
