"""`write_program`: the attendee's answers, or their idea, as one program to take home."""

import ast
from typing import Any

import numpy as np

from dojo_helpers.challenge.calling import calling, notebooks_luck_kept
from dojo_helpers.challenge.classifier import Classifier
from dojo_helpers.challenge.keeping import Try, find_try
from dojo_helpers.challenge.result import plain_predictions
from dojo_helpers.coach.running.live_code import join_statements, statements
from dojo_helpers.coach.saving.moved_imports import with_current_imports
from dojo_helpers.coach.saving.reference import source_text
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_csv
from dojo_helpers.display.notes import Note
from dojo_helpers.evaluation.examples import Labeled, dojo_set
from dojo_helpers.take_home.assembly import refusal, write_answers
from dojo_helpers.take_home.labeling import labeling_text
from dojo_helpers.take_home.own_labels import write_reader
from dojo_helpers.workspace import store, why_not_saved
from dojo_solutions.numpy_search import nearest_rows

PROGRAM = "my_recognizer.py"
TITLE = """My digit recognizer.

By itself, it scores the validation digits. Add the names of pictures to read those instead.
Each must show one digit on plain paper."""
MAIN = f'''import sys
from pathlib import Path


def print_score(model, validation):
    numbers = iter(range(1, sys.maxsize))

    def counting_model(pixels):
        print(f"Digit {{next(numbers)}} of {{len(validation)}}", end="\\r", file=sys.stderr)
        return model(pixels)

    score = float(accuracy(counting_model, validation))
    print(f"{{round(score * len(validation))}} of {{len(validation)}} correct ({{score:.1%}})")


def main(pictures):
    folder = Path(__file__).parent / "data"
    if not folder.is_dir():
        sys.exit("Copy the dojo's data folder beside this program.")
    model = make_model(load_examples(folder / "{TRAINING}"))
    if pictures:
        print_labels(model, pictures)
    else:
        print_score(model, load_examples(folder / "{VALIDATION}"))


if __name__ == "__main__":
    main(sys.argv[1:])
'''
PLAIN_MODEL = """def make_model(examples):
    return lambda pixels: classify(pixels, examples)
"""
LOAD_DATA = """from pathlib import Path
from dojo_solutions.idea_classifier import unpack

def load_data(file, *parts):
    return unpack((Path(__file__).parent / "data" / file).read_bytes(), parts)"""
# The trial before the ✓ learns from few digits, so that it is quick, and so that a fault shows.
TRIAL_EXAMPLES, TRIAL_DIGITS = slice(200), slice(200, 230)


def write_program(idea: str | None = None, *, examples: Any = None, name: str = "") -> Note:
    """Write your saved answers to my_recognizer.py, a program to take home.

    With the name of an `idea` that you have tried, the program classifies as that idea does.
    With `examples` of your own, it reads their labels, and gets a file of its own: for
    `name="animals"`, that is my_animals_reader.py.
    The program has a trial run first. If it gives other answers than here, it is not written.
    """
    if examples is not None:
        if idea is not None:
            raise ValueError("An idea is tried on digits. Give `idea` or `examples`, not both.")
        return write_reader(Labeled(examples, "examples"), name, PLAIN_MODEL)
    dojo_csv(TRAINING), dojo_csv(VALIDATION)
    if idea is None:
        return _write(["classify"], {"make_model": PLAIN_MODEL}, None)
    chosen = find_try(idea)
    try:
        for file, content in chosen.idea.data.items():
            store(f"data/{file}", content)
    except OSError as error:
        return refusal(PROGRAM, why_not_saved(error))
    return _write([], _idea_model(chosen), chosen)


def _write(names: list[str], model: dict[str, str], chosen: Try | None) -> Note:
    expected = _trial_answers(chosen)

    def check(program: dict[str, Any]) -> str:
        with notebooks_luck_kept():
            digits = program["load_examples"](dojo_csv(VALIDATION))
            trained = program["make_model"](digits[TRIAL_EXAMPLES])
            answers = [trained(digit.pixels) for digit in digits[TRIAL_DIGITS]]
            program["print_score"](trained, digits[:2])
        if answers != expected:
            raise ValueError(
                "In a trial run, it gave other answers than the notebook. "
                "Does your code use random numbers with no seed, or the time?"
            )
        return _promise(chosen)

    names = ["load_examples", *names, "accuracy"]
    main = labeling_text(doodle=False) + MAIN
    return write_answers(PROGRAM, TITLE, names, main, model, check=check)


def _trial_answers(chosen: Try | None) -> list[int]:
    """What the notebook says in the trial run."""
    digits = dojo_set(VALIDATION)
    rows, labels = digits.rows[TRIAL_EXAMPLES], np.array(digits.labels[TRIAL_EXAMPLES])
    if not chosen:
        return labels[nearest_rows(digits.rows[TRIAL_DIGITS], rows)].tolist()
    with calling(chosen.idea.thaw()) as caller:
        classifier = Classifier(caller, Labeled((rows, labels), "examples"))
        return classifier.predict(caller, digits.rows[TRIAL_DIGITS], [])


def _promise(chosen: Try | None) -> str:
    digits = dojo_set(VALIDATION)
    picture = f"`python {PROGRAM} digit.png` reads a picture of one digit."
    if not chosen:
        correct = np.equal(plain_predictions(digits), digits.labels).sum()
        return f"It should print {correct} of {len(digits.labels)} correct. {picture}"
    if not chosen.score or chosen.score.unranked:
        return f"It runs `{chosen.name}`. Run that try again to see its true score. {picture}"
    score = f"{chosen.score.correct} of {chosen.score.total} correct"
    return f"It runs `{chosen.name}`, and should print {score}. That can take minutes. {picture}"


def _idea_model(chosen: Try) -> dict[str, str]:
    """The try's code, with a `make_model` function in place of its `try_idea` call."""
    *definitions, (call, _) = statements(with_current_imports(chosen.idea.code))
    keywords = [node for node in ast.walk(call) if isinstance(node, ast.keyword)]
    settings = [ast.unparse(keyword) for keyword in keywords if keyword.arg != "full"]
    training = f"train_with_idea({', '.join(['training_examples', *settings])})"
    model = f"def make_model(training_examples):\n    return {training}"
    return {
        "train_with_idea": source_text("dojo_solutions.idea_classifier", "train_with_idea"),
        **({"load_data": LOAD_DATA} if chosen.idea.data else {}),
        "make_model": join_statements([*(text for _, text in definitions), model]),
    }
