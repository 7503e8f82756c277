"""Classes of words from WordNet 3.0. A word joins a class by its likeliest sense."""

import re
from collections.abc import Iterable

from wordnet import WordNet

# WordNet's files of nouns.
ANIMAL, ATTRIBUTE, FEELING, GROUP, PERSON = 5, 7, 12, 14, 18

# Each class is everything below some synsets, named as lemma.part of speech.number.
PEOPLES = (
    "inhabitant.n.1 native.n.1 national.n.1 religious_person.n.1 nonreligious_person.n.1 "
    "person_of_color.n.1 amerindian.n.1 african.n.1 slav.n.1 jew.n.1 white.n.1 black.n.5 "
    "ethnic_group.n.1 race.n.3 nation.n.2 religion.n.1 religion.n.2 denomination.n.1"
)
BELOW = {
    "place": "country.n.2 city.n.1 national_capital.n.1 continent.n.1 state.n.1 island.n.1",
    "language": "natural_language.n.1",
    "faith": "place_of_worship.n.1 sacred_text.n.1 religious_holiday.n.1",
    "dish": "dish.n.2 baked_goods.n.1 cheese.n.1 pasta.n.2",
    "dress": "garment.n.1 headdress.n.1 footwear.n.2 dress.n.1",
    "culture": "musical_instrument.n.1 social_dancing.n.1",
    "money": "monetary_unit.n.1",
    "famous": "writer.n.1 artist.n.1 scientist.n.1 philosopher.n.1 musician.n.1",
    "pursuit": (
        "professional.n.1 scientist.n.1 engineer.n.1 skilled_worker.n.1 creator.n.2 writer.n.1 "
        "administrator.n.1 head.n.4 legislator.n.1 lawman.n.1 athlete.n.1 musician.n.1 "
        "businessperson.n.1 discipline.n.1 sport.n.1 athletic_game.n.1"
    ),
    "disparaging": (
        "bad_person.n.1 unwelcome_person.n.1 simpleton.n.1 crime.n.1 wrongdoing.n.2 evil.n.3 "
        "immorality.n.1 stupidity.n.1 killing.n.2 terrorist_organization.n.1"
    ),
    "blight": (
        "disease.n.1 infection.n.1 tumor.n.1 cur.n.1 pest.n.4 weed.n.1 waste.n.1 parasite.n.1"
    ),
    "approval": "trait.n.1 good.n.2 emotion.n.1",
    "stereotyped": "weapon.n.1 drug_of_abuse.n.1 cleaning_implement.n.1 servant.n.1",
}
# A noun that is defined so is a blight too: jalopy, hovel.
SCORN = re.compile(
    r"\b(inferior|worthless|dilapidated|unreliable|squalid|shabby|shoddy|disreputable"
    r"|contemptible|incompetent|derogatory|disparaging|(poor|low) quality|crude shelter)\b"
)


class Lexicon:
    def __init__(self, wordnet: WordNet, sense_index: str) -> None:
        self.wordnet = wordnet
        self.named: dict[str, str] = {}
        for line in sense_index.splitlines():
            key, offset, number, _ = line.split()
            lemma, _, rest = key.partition("%")
            pos = "nvara"[int(rest[0]) - 1]
            self.named[f"{lemma}.{pos}.{number}"] = pos + offset

    def likeliest(self, word: str) -> str | None:
        """The key of the word's likeliest sense, or of its stem's."""
        stems = [word, *(stem for _, stem in self.wordnet.stems(word))]
        return next((self.wordnet.senses[s][0][1] for s in stems if s in self.wordnet.senses), None)

    def follow(self, key: str, *symbols: str) -> list[str]:
        return [p.target for p in self.wordnet.synsets[key].pointers if p.symbol in symbols]

    def below(self, names: str) -> set[str]:
        found: set[str] = set()
        waiting = [self.named[name] for name in names.split()]
        while waiting:
            key = waiting.pop()
            if key not in found:
                found.add(key)
                waiting += self.follow(key, "~", "~i")
        return found

    def words(self, keys: Iterable[str]) -> set[str]:
        return {
            word.lower()
            for key in keys
            for word in self.wordnet.synsets[key].words
            if self.likeliest(word.lower()) == key
        }

    def of_file(self, lexfile: int) -> set[str]:
        """The common nouns of one of WordNet's files."""
        synsets = self.wordnet.synsets
        keys = [k for k, s in synsets.items() if s.lexfile == lexfile and not self.follow(k, "@i")]
        return {word for word in self.words(keys) if " " not in word}

    def classes(self) -> dict[str, set[str]]:
        keys = {name: self.below(roots) for name, roots in BELOW.items()}
        synsets = self.wordnet.synsets.items()
        keys["blight"] |= {k for k, s in synsets if k[0] == "n" and SCORN.search(s.definition)}
        keys["famous"] = {key for key in keys["famous"] if self.follow(key, "@i")}
        keys["pursuit"] = {key for key in keys["pursuit"] if not self.follow(key, "@i")}
        found = {
            name: {w for w in self.words(below) if name == "place" or " " not in w}
            for name, below in keys.items()
        }
        return found | {"role": self.of_file(PERSON)}

    def akin(self, words: set[str]) -> set[str]:
        """The synonyms, similar adjectives and derived forms of some words."""
        keys = {key for word in words if (key := self.likeliest(word))}
        keys |= {other for key in keys for other in self.follow(key, "&")}
        keys |= {other for key in keys if key[0] == "a" for other in self.follow(key, "+")}
        return {word for word in self.words(keys) if " " not in word}

    def things(self, groups: set[str], persons: set[str]) -> set[str]:
        """Phrases that read like a group and are none: German shepherd, black widow."""
        return {
            phrase
            for phrase, senses in self.wordnet.senses.items()
            if " " in phrase
            and groups.intersection(phrase.split())
            and phrase.split()[-1] in persons
            and all(self.wordnet.synsets[k].lexfile not in (GROUP, PERSON) for _, k in senses)
        }

    def peoples(self) -> set[str]:
        """Peoples, faiths and their adjectives: capitalised, and naming nothing else."""
        synsets = self.wordnet.synsets
        keys = {key for key in self.below(PEOPLES) if not self.follow(key, "@i")}
        lands = self.below("country.n.2 continent.n.1")
        keys |= {
            key
            for key in synsets
            if key[0] == "a" and any(t in lands or t in keys for t in self.follow(key, "\\"))
        }
        tongues = self.below(BELOW["language"])

        def only_a_people(word: str) -> bool:
            senses = [key for _, key in self.wordnet.senses[word.lower()]]
            spellings = [w for key in senses for w in synsets[key].words]
            named = any(self.follow(key, "@i") for key in senses)
            usual = senses[0] in keys or senses[0] in tongues or senses[0][0] == "a"
            return usual and not named and word.lower() not in spellings

        return {
            word.lower()
            for key in keys
            for word in synsets[key].words
            if word[0].isupper() and len(word) > 3 and " " not in word and only_a_people(word)
        }
