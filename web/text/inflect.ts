// English inflection, enough to see that "mice" answers for "mouse" and "running" for "run".

const irregular = new Map(
  `man,men woman,women child,children person,people foot,feet tooth,teeth goose,geese mouse,mice
  louse,lice ox,oxen fungus,fungi cactus,cacti nucleus,nuclei stimulus,stimuli larva,larvae
  vertebra,vertebrae bacterium,bacteria criterion,criteria phenomenon,phenomena index,indices
  analysis,analyses crisis,crises hypothesis,hypotheses oasis,oases go,went,gone do,did,done
  see,saw,seen eat,ate,eaten drink,drank,drunk run,ran swim,swam,swum fly,flew,flown
  sing,sang,sung write,wrote,written speak,spoke,spoken break,broke,broken freeze,froze,frozen
  give,gave,given take,took,taken drive,drove,driven ride,rode,ridden hide,hid,hidden
  bite,bitten fall,fell,fallen grow,grew,grown know,knew,known throw,threw,thrown
  draw,drew,drawn wear,wore,worn steal,stole,stolen choose,chose,chosen begin,began,begun
  sink,sank,sunk forget,forgot,forgotten buy,bought catch,caught teach,taught think,thought
  fight,fought bring,brought sell,sold tell,told make,made pay,paid say,said hear,heard
  sleep,slept sweep,swept keep,kept feed,fed lead,led bleed,bled build,built bend,bent
  send,sent spend,spent lose,lost win,won sit,sat stand,stood hold,held dig,dug find,found`
    .split(/\s+/)
    .map((group) => group.split(","))
    .flatMap(([base = "", ...forms]) => forms.map((form) => [form, base] as const)),
);

/** Words that only look inflected. */
const uninflected = new Set(
  `news goods evening earring morning herring pudding ceiling string spring during inning
  seed feed need weed speed wicked naked sacred lens means species`.split(/\s+/),
);

/** By the spelling rules, so that "caring" comes from "care" and not from "car". */
function formsOf(base: string): string[] {
  if (/[^aeiou]y$/.test(base)) {
    return [`${base.slice(0, -1)}ies`, `${base.slice(0, -1)}ied`, `${base}ing`];
  }
  const plurals = [/(s|x|z|ch|sh)$/.test(base) ? `${base}es` : `${base}s`];
  if (base.endsWith("o")) plurals.push(`${base}es`);
  if (/(lf|[eo]af|ief|oof|arf|ife)$/.test(base)) plurals.push(base.replace(/fe?$/, "ves"));
  if (base.endsWith("e")) {
    return [...plurals, `${base}d`, `${base.replace(/ie$/, "y").replace(/([^eo])e$/, "$1")}ing`];
  }
  // One syllable always doubles its last consonant; longer words do so by their stress.
  const stems = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(base) ? [] : [base];
  if (/[^aeiou][aeiou][^aeiouwxy]$/.test(base)) stems.push(base + base.slice(-1));
  return [...plurals, ...stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`])];
}

/** The word itself, and whatever it could be a form of. */
export function basesOf(word: string): string[] {
  if (uninflected.has(word)) return [word];
  const guesses = [1, 2, 3, 4].flatMap((cut) =>
    ["", "e", "y", "f", "fe", "ie"].map((ending) => word.slice(0, -cut) + ending),
  );
  const regular = guesses.filter((base) => base.length > 2 && formsOf(base).includes(word));
  return [word, irregular.get(word) ?? word, ...regular];
}

/** Whether two lower-case words are forms of one word. */
export function sameWord(first: string, second: string): boolean {
  const bases = basesOf(first);
  return basesOf(second).some((base) => bases.includes(base));
}

/** Every spelling that a form of `base` may have, regular or not. */
export function inflectionsOf(base: string): string[] {
  return [...formsOf(base), ...[...irregular].flatMap(([form, of]) => (of === base ? form : []))];
}
