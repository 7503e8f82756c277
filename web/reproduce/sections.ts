import type { Section } from "./section.ts";
import { analogies } from "./sections/analogies.ts";
import { bats } from "./sections/bats.ts";
import { crossValidation } from "./sections/cross-validation.ts";
import { features } from "./sections/features.ts";
import { mapping } from "./sections/mapping.ts";
import { quantisation } from "./sections/quantisation.ts";
import { relations } from "./sections/relations.ts";
import { similarity } from "./sections/similarity.ts";
import { u4 } from "./sections/u4.ts";
import { vat } from "./sections/vat.ts";

/** In the report's order. */
export const sections: Section[] = [
  analogies,
  relations,
  crossValidation,
  u4,
  vat,
  bats,
  similarity,
  mapping,
  features,
  quantisation,
];
