// Apart from helpers.ts, which Playwright loads too and cannot import JSON for.

import { sentenceIn, shippedRelations } from "../../../web/ui/study/sentences.ts";

export const sentenceOf = (name: string): string => sentenceIn(shippedRelations, name);
