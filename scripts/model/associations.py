"""Reads the model-labelled association lists (format: models/sources/README.md)."""

from collections import Counter
from functools import cache
from pathlib import Path

SOURCES = Path(__file__).parents[2] / "models" / "sources"

# (type, word) -> the word's place within the type
Listing = dict[tuple[str, str], int]


def narrowed(listing: Listing) -> Listing:
    """In a country's or state's list, `by` a name is its capital and `with` a name its language."""
    if not any(("is", kind) in listing for kind in ("country", "state", "province", "nation")):
        return listing
    narrow = {"by": "capital", "with": "language"}
    return {
        (narrow.get(kind, kind) if word[0].isupper() else kind, word): place
        for (kind, word), place in listing.items()
    }


@cache
def read_associations(folder: str = "") -> dict[str, list[Listing]]:
    """The lists of each lower-case cue. Common cues have two, written independently."""
    lists: dict[str, list[Listing]] = {}
    for path in sorted((SOURCES / "associations" / folder).glob("*.txt")):
        for line in filter(str.strip, path.read_text().splitlines()):
            cue, *groups = line.replace(", ", ",").split()
            listing: Listing = {}
            for kind, _, words in (group.partition(":") for group in groups):
                for place, word in enumerate(filter(None, words.split(","))):
                    listing.setdefault((kind, word.replace("_", " ")), place)
            lists.setdefault(cue.replace("_", " ").lower(), []).append(narrowed(listing))
    return lists


def named_words() -> list[str]:
    """Every word in the lists, once for each cue and type that it is listed under."""
    return [
        word
        for folder in ("", "further")
        for listings in read_associations(folder).values()
        for _, word in dict.fromkeys(link for listing in listings for link in listing)
    ]


def count_mentions() -> Counter[str]:
    return Counter(word.lower() for word in named_words())
