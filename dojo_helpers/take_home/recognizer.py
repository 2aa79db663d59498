"""`my_recognizer.py`: the attendee's answers as one program that needs nothing but Python."""

import ast
import re

from dojo_helpers.coach.running.live_code import join_statements, names_bound, statements
from dojo_helpers.coach.saving.answers import Loader
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_csv
from dojo_helpers.display.notes import Note
from dojo_helpers.workspace import find_workspace, keep_beside, store

PROGRAM = "my_recognizer.py"
STEPS = "read_lines split_columns drop_header parse_ints to_examples train accuracy".split()
MAIN = f'''def load_examples(file_name):
    path = Path(__file__).parent / "data" / file_name
    return to_examples(parse_ints(drop_header(split_columns(read_lines(path)))))


if __name__ == "__main__":
    validation = load_examples("{VALIDATION}")
    trained_model = train(load_examples("{TRAINING}"))
    counter = iter(range(1, sys.maxsize))

    def counting_model(pixels):
        print(f"Digit {{next(counter)}} of {{len(validation)}}", end="\\r", file=sys.stderr)
        return trained_model(pixels)

    score = float(accuracy(counting_model, validation))
    print(f"{{round(score * len(validation))}} of {{len(validation)}} correct ({{score:.1%}})")'''
MAIN_IMPORTS = ["import sys", "from pathlib import Path"]
# Later answers were checked on (label, pixels) pairs and may unpack them. Other records can't be.
AS_PAIRS = """from collections import namedtuple
LabelAndPixels = namedtuple("LabelAndPixels", ["label", "pixels"])
to_records = to_examples
def to_examples(rows):
    return [LabelAndPixels(record.label, record.pixels) for record in to_records(rows)]"""


def _rename(text: str, old: str, new: str) -> str:
    """Rename a variable or definition, but no attribute, keyword or string that is spelled so."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.alias) and (node.asname or node.name) == old:
            node.asname = new
        elif isinstance(node, ast.Name | ast.arg | ast.FunctionDef | ast.ClassDef):
            field = {ast.Name: "id", ast.arg: "arg"}.get(type(node), "name")
            if getattr(node, field) == old:
                setattr(node, field, new)
    return ast.unparse(tree)


def _merged(answers: dict[str, str]) -> list[str]:
    """The answers' statements. Two may have different helpers of one name: the later gives way."""
    taken = dict.fromkeys([*answers, *names_bound(MAIN)], "")
    taken |= {name: line for line in MAIN_IMPORTS for name in names_bound(line)}
    merged = []
    for exercise, answer in answers.items():
        texts = [text for _, text in statements(answer)]
        for n in range(len(texts)):  # In order, so a helper that uses a renamed one differs too.
            for name in names_bound(texts[n]) - {exercise}:
                if taken.setdefault(name, texts[n]) != texts[n]:
                    new, word = f"{name}_for_{exercise}", re.compile(rf"\b{name}\b")
                    texts = [_rename(t, name, new) if word.search(t) else t for t in texts]
        merged += texts
    return merged


def write_program() -> Note:
    """Write your saved answers to my_recognizer.py, a program to take home."""
    loader = Loader()
    for name in STEPS:
        loader.load(name)
    answers = _merged(loader.texts)
    if getattr(loader.load("to_examples")([[0, 0]])[0], "_fields", None) != ("label", "pixels"):
        answers += [text for _, text in statements(AS_PAIRS)]
    title = f'"""My digit recognizer. Run it with: python {PROGRAM}"""\n\n'
    content = (title + join_statements([*MAIN_IMPORTS, *answers, MAIN])).encode()
    path, lines = find_workspace() / PROGRAM, []
    dojo_csv(TRAINING), dojo_csv(VALIDATION)
    try:
        if path.exists() and path.read_bytes() != content:
            lines.append(f"The earlier program is kept as `{keep_beside(path).name}`.")
        store(PROGRAM, content)
        lines.append(f"✓ `{PROGRAM}` is in your dojo folder. Take it home with the `data` folder.")
    except OSError as error:
        lines.append(f"✗ `{path}` could not be written: {error.strerror}.")
    if borrowed := [f"`{name}`" for name in loader.texts if name not in loader.own]:
        lines.append(
            f"These parts are the reference's until you write them: {', '.join(borrowed)}."
        )
    code = join_statements(answers).replace("\n\n\n", "\n\n").rstrip()
    note = Note("\n".join([*lines, f"```\n{code}\n```"]), "good")
    note.show()
    return note
