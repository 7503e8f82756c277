// English inflection, enough to see that "mice" answers for "mouse" and "running" for "run".

/** From each form to its base. */
const formTable = (groups: string) =>
  new Map(
    groups
      .split(/\s+/)
      .map((group) => group.split(","))
      .flatMap(([base = "", ...forms]) => forms.map((form) => [form, base] as const)),
  );

/** Plurals that the rules cannot make, or cannot take back. */
const irregularNouns = formTable(
  `man,men woman,women child,children person,people foot,feet tooth,teeth goose,geese mouse,mice
  louse,lice ox,oxen fungus,fungi cactus,cacti nucleus,nuclei stimulus,stimuli larva,larvae
  vertebra,vertebrae bacterium,bacteria criterion,criteria phenomenon,phenomena index,indices
  analysis,analyses crisis,crises hypothesis,hypotheses oasis,oases knife,knives wife,wives
  life,lives leaf,leaves loaf,loaves thief,thieves wolf,wolves calf,calves half,halves elf,elves
  shelf,shelves scarf,scarves hoof,hooves potato,potatoes tomato,tomatoes hero,heroes echo,echoes
  volcano,volcanoes mosquito,mosquitoes tornado,tornadoes bus,buses gas,gases virus,viruses
  lens,lenses quiz,quizzes movie,movies cookie,cookies calorie,calories zombie,zombies
  ache,aches headache,headaches stomach,stomachs monarch,monarchs`,
);

const irregularVerbs = formTable(
  `go,went,gone do,did,done
  see,saw,seen eat,ate,eaten drink,drank,drunk run,ran swim,swam,swum fly,flew,flown
  sing,sang,sung write,wrote,written speak,spoke,spoken break,broke,broken freeze,froze,frozen
  give,gave,given take,took,taken drive,drove,driven ride,rode,ridden hide,hid,hidden
  bite,bitten fall,fell,fallen grow,grew,grown know,knew,known throw,threw,thrown
  draw,drew,drawn wear,wore,worn steal,stole,stolen choose,chose,chosen begin,began,begun
  sink,sank,sunk forget,forgot,forgotten buy,bought catch,caught teach,taught think,thought
  fight,fought bring,brought sell,sold tell,told make,made pay,paid say,said hear,heard
  sleep,slept sweep,swept keep,kept feed,fed lead,led bleed,bled build,built bend,bent
  send,sent spend,spent lose,lost win,won sit,sat stand,stood hold,held dig,dug find,found`,
);

const irregular = new Map([...irregularNouns, ...irregularVerbs]);

/** Words that only look inflected. */
const uninflected = new Set(
  `news goods evening earring morning herring pudding ceiling string spring during inning
  seed feed need weed speed wicked naked sacred lens means species`.split(/\s+/),
);

/** Plurals that are words of their own: glasses are not more than one glass. */
const separatePlurals = new Set(
  `glasses spectacles arms customs manners clothes pants shorts jeans tights trunks scissors pliers
  tongs shears quarters spirits remains savings earnings thanks odds woods blues greens sweets
  checkers draughts darts billiards measles mumps diabetes rabies series premises`.split(/\s+/),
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

const formsIn = (table: Map<string, string>, base: string): string[] =>
  [...table].flatMap(([form, of]) => (of === base ? form : []));

/** The -s form, of a noun or a verb. */
const withS = (base: string): string =>
  `${base.replace(/([^aeiou])y$/, "$1ie").replace(/(s|x|z|ch|sh)$/, "$1e")}s`;

/** A noun's plural, or the singular of a plural. None where the spelling leaves it in doubt. */
export function otherNumber(noun: string): string[] {
  const listed = irregularNouns.get(noun) ?? formsIn(irregularNouns, noun)[0];
  if (listed) return [listed];
  const separate = (word: string) =>
    separatePlurals.has(word) || (word.endsWith("s") && uninflected.has(word));
  if (separate(noun) || /(is|ics)$/.test(noun)) return [];
  if (!/[^su]s$/.test(noun)) return separate(withS(noun)) ? [] : [withS(noun)];
  return [
    noun
      .replace(/(..)ies$/, "$1ys")
      .replace(/(ss|x|zz|ch|sh)es$/, "$1s")
      .slice(0, -1),
  ];
}

/** The spellings that a verb's forms may have. A long verb's last letter may or may not double. */
export function verbForms(base: string): string[] {
  const listed = formsIn(irregularVerbs, base);
  const regular = formsOf(base).filter((form) =>
    (listed.length > 0 ? /ing$/ : /(ed|ing)$/).test(form),
  );
  return [base, base.endsWith("o") ? `${base}es` : withS(base), ...regular, ...listed];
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
