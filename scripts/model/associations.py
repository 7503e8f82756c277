"""Reads the model-labelled association lists (format: models/sources/README.md)."""

from pathlib import Path

SOURCES = Path(__file__).parents[2] / "models" / "sources"

# (type, word, position within the type)
Association = tuple[str, str, int]


def read_associations() -> dict[str, list[Association]]:
    lists: dict[str, list[Association]] = {}
    for path in sorted((SOURCES / "associations").glob("*.txt")):
        for line in path.read_text().splitlines():
            if not line.strip():
                continue
            cue, *groups = line.replace(", ", ",").split()
            links = lists.setdefault(cue.replace("_", " ").lower(), [])
            for group in groups:
                kind, _, words = group.partition(":")
                named = [w.replace("_", " ") for w in words.split(",") if w]
                links += [(kind, word, place) for place, word in enumerate(named)]
    return lists
