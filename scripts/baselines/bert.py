"""The BART-Gen paper's baseline: BERT fills the blank in each question's sentence.

Reads a questions file from `relata reproduce --questions` or `relata analyse --questions`, and
writes a predictions file for their `--predictions`. Needs torch and transformers.
"""

import argparse
import copy
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from transformers import AutoTokenizer, BertForMaskedLM

Question = dict[str, Any]

MODEL = "google-bert/bert-base-uncased"
GIVEN_WORDS = ("a", "b", "c", "first", "second")
BATCH = 16
TOP = 10


def read_questions(path: Path) -> list[Question]:
    with path.open(encoding="utf-8") as file:
        header, *questions = (json.loads(line) for line in file if line.strip())
    if header.get("format") != "relata-questions":
        sys.exit(f"{path} is not a questions file. Make one with --questions.")
    if header["version"] > 1:
        sys.exit(f"{path} was made by a newer Relata. Use the script that came with it.")
    # A masked word cannot choose between pairs.
    return [each for each in questions if "c" in each or "relation" in each]


class Bert:
    def __init__(self, precision: torch.dtype) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        model = BertForMaskedLM.from_pretrained(MODEL).eval()
        # The head shares weights with the encoder, and needs its own in full precision:
        # bfloat16 logits would tie by the hundred.
        self.head = copy.deepcopy(model.cls)
        self.encoder = model.bert.to(precision)
        # As in the paper, tokens with anything but letters are no answers.
        tokens = self.tokenizer.get_vocab()
        self.words = sorted(word for word in tokens if word.isascii() and word.isalpha())
        self.ids = torch.tensor([tokens[word] for word in self.words])
        self.places = {word: place for place, word in enumerate(self.words)}

    def scores(self, sentences: list[str]) -> torch.Tensor:
        """For each sentence, the logit of every word at its first blank."""
        masked = [text.replace("___", self.tokenizer.mask_token, 1) for text in sentences]
        batch = self.tokenizer(masked, padding=True, return_tensors="pt")
        blanks = (batch["input_ids"] == self.tokenizer.mask_token_id).int().argmax(dim=1)
        with torch.inference_mode():
            hidden = self.encoder(**batch).last_hidden_state[range(len(masked)), blanks]
            return self.head(hidden.float())[:, self.ids]

    def prediction(self, question: Question, scores: torch.Tensor) -> Question:
        """Ranks the vocabulary without the question's own words, as Relata's models do."""
        given = {question[key].lower() for key in GIVEN_WORDS if key in question}
        scores = scores.clone()
        scores[[self.places[word] for word in given if word in self.places]] = -torch.inf
        order = scores.argsort(descending=True, stable=True)
        ranks = order.argsort() + 1
        return {
            **{key: question[key] for key in ("relation", *GIVEN_WORDS) if key in question},
            "answers": [self.words[place] for place in order[:TOP].tolist()],
            "ranks": {
                word: int(ranks[self.places[word.lower()]])
                for word in question["words"]
                if word.lower() in self.places and word.lower() not in given
            },
        }


def sentence_of(question: Question, rich: bool) -> str:
    parts = [*question["examples"], question["sentence"]] if rich else [question["sentence"]]
    # Without a full stop, BERT takes a closing blank for punctuation.
    return " and ".join(parts).replace("(n) ", " ").removesuffix(".") + "."


def predict(bert: Bert, questions: list[Question], rich: bool) -> Iterator[Question]:
    for start in range(0, len(questions), BATCH):
        batch = questions[start : start + BATCH]
        scores = bert.scores([sentence_of(question, rich) for question in batch])
        yield from map(bert.prediction, batch, scores)
        print(f"\r{start + len(batch)} of {len(questions)}", end="", file=sys.stderr)
    print(file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--out", type=Path, required=True, help="the predictions file to write")
    parser.add_argument(
        "--rich", action="store_true", help="put the relation's other pairs before each sentence"
    )
    parser.add_argument(
        "--bfloat16", action="store_true", help="faster on processors that support it"
    )
    arguments = parser.parse_args()

    questions = [each for each in read_questions(arguments.questions) if "sentence" in each]
    if arguments.rich:
        questions = [each for each in questions if "examples" in each]
    if not questions:
        sys.exit(f"{arguments.questions} holds no question that this form of BERT can answer.")
    bert = Bert(torch.bfloat16 if arguments.bfloat16 else torch.float32)
    header = {
        "format": "relata-predictions",
        "version": 1,
        "model": "bert-rich" if arguments.rich else "bert",
        "vocabulary": len(bert.words),
    }
    lines = [header, *predict(bert, questions, arguments.rich)]
    arguments.out.write_text("".join(f"{json.dumps(line)}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main()
