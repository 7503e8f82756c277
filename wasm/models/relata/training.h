#pragma once

#include "models/relata/exercises.h"

namespace relata {

// Gives `pack` a ranker, with the guesser and the encoder of `lender`. Its relations are those of
// `curriculum.lessons`, and all its words and links are loaded.
void trainRanker(Pack& pack, const Ranker& lender, const Curriculum& curriculum, Groups without,
                 uint64_t seed, const Progress& progress);

}  // namespace relata
