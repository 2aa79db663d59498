"""`my_recognizer.py`: the attendee's answers, or their idea, as one program to take home."""

import ast

from dojo_helpers.challenge import keeping
from dojo_helpers.challenge.parts import IdeaError
from dojo_helpers.coach.running.live_code import join_statements, statements
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_csv
from dojo_helpers.display.notes import Note
from dojo_helpers.take_home.assembly import write_answers

MAIN = f"""import sys
from pathlib import Path

if __name__ == "__main__":
    folder = Path(__file__).parent / "data"
    validation = load_examples(folder / "{VALIDATION}")
    trained_model = make_model(load_examples(folder / "{TRAINING}"))
    counter = iter(range(1, sys.maxsize))

    def counting_model(pixels):
        print(f"Digit {{next(counter)}} of {{len(validation)}}", end="\\r", file=sys.stderr)
        return trained_model(pixels)

    score = float(accuracy(counting_model, validation))
    print(f"{{round(score * len(validation))}} of {{len(validation)}} correct ({{score:.1%}})")
"""
PLAIN_MODEL = """def make_model(examples):
    return lambda pixels: classify(pixels, examples)
"""


def write_program(idea: str | None = None) -> Note:
    """Write your saved answers to my_recognizer.py, a program to take home.

    With the name of an `idea` that you have tried, the program classifies as that idea does.
    """
    if idea is None:
        names, model = ["load_examples", "classify", "accuracy"], PLAIN_MODEL
    else:
        names, model = ["load_examples", "accuracy"], _idea_model(idea)
    dojo_csv(TRAINING), dojo_csv(VALIDATION)
    title = "My digit recognizer."
    return write_answers("my_recognizer.py", title, names, MAIN, {"make_model": model})


def _idea_model(name: str) -> str:
    """The idea's code, with a `make_model` function in place of its `try_idea` call."""
    idea, code = keeping.find(name)
    if not code:
        raise IdeaError(
            f"`{name}` could not be saved, so it can't go into a program. Its try says why."
        )
    *definitions, (call, _) = statements(code)
    keywords = [node for node in ast.walk(call) if isinstance(node, ast.keyword)]
    settings = [ast.unparse(keyword) for keyword in keywords if keyword.arg != "full"]
    if not idea.full or not idea.distance:  # With no distance of its own, the nearest k will do.
        settings.append(f"shortlist={idea.shortlist or idea.k}")
    training = f"train_with_idea(examples, {', '.join(settings)})"
    return join_statements(
        [
            "from dojo_solutions.idea_classifier import train_with_idea",
            *(text for _, text in definitions),
            f"def make_model(examples):\n    return {training}",
        ]
    )
