"""What the dojo's notebooks import. Each name loads its module when it is first used."""

import ast
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dojo_helpers.coach.cell_errors import watch_cells
from dojo_helpers.workspace import find_workspace

if TYPE_CHECKING:  # Editors and mypy read these lines, and so does `_homes`.
    from dojo_helpers.challenge.ideas import final_exam, my_idea, try_idea
    from dojo_helpers.checkup import doctor
    from dojo_helpers.coach.checking import check, ready
    from dojo_helpers.coach.guidance import hint, progress, solution
    from dojo_helpers.coach.real_digits import compare_with_reference
    from dojo_helpers.coach.saving.loading import reuse
    from dojo_helpers.coach.watching import watch
    from dojo_helpers.data.digit_files import load_digits
    from dojo_helpers.data.doodles import load_doodles
    from dojo_helpers.data.mnist import load_mnist, load_unseen
    from dojo_helpers.data.tables import load_table, load_titanic
    from dojo_helpers.display.learning import LearningChart, show_weights
    from dojo_helpers.display.maps import digit_map, k_slider
    from dojo_helpers.display.numbers import show_numbers
    from dojo_helpers.display.pictures import pretty_print, show
    from dojo_helpers.evaluation.scoreboard import add_score, scoreboard
    from dojo_helpers.evaluation.scoring import evaluate
    from dojo_helpers.handwriting.drawings import load_collection, my_drawings, strokes_to_grid
    from dojo_helpers.handwriting.pad import draw
    from dojo_helpers.handwriting.photos.files import load_ink, load_number, load_picture
    from dojo_helpers.handwriting.photos.showing import read_photo
    from dojo_helpers.handwriting.reader.default import default_model
    from dojo_helpers.handwriting.room import load_room, share_collection
    from dojo_helpers.handwriting.strokes import strokes_to_doodle
    from dojo_helpers.take_home.network import write_network
    from dojo_helpers.take_home.recognizer import write_program
    from dojo_helpers.transfer import export_work, import_work
    from dojo_solutions.lessons.build_records import Example
    from dojo_solutions.lessons.draw_a_digit import only_resize

    TRAINING_CSV: Path
    VALIDATION_CSV: Path

__all__ = [
    "Example",
    "LearningChart",
    "TRAINING_CSV",
    "VALIDATION_CSV",
    "add_score",
    "check",
    "compare_with_reference",
    "default_model",
    "digit_map",
    "doctor",
    "draw",
    "evaluate",
    "export_work",
    "final_exam",
    "hint",
    "import_work",
    "k_slider",
    "load_collection",
    "load_digits",
    "load_doodles",
    "load_ink",
    "load_mnist",
    "load_number",
    "load_picture",
    "load_room",
    "load_table",
    "load_titanic",
    "load_unseen",
    "my_drawings",
    "my_idea",
    "only_resize",
    "pretty_print",
    "progress",
    "read_photo",
    "ready",
    "reuse",
    "scoreboard",
    "share_collection",
    "show",
    "show_numbers",
    "show_weights",
    "solution",
    "strokes_to_doodle",
    "strokes_to_grid",
    "try_idea",
    "watch",
    "write_network",
    "write_program",
]


def _homes() -> dict[str, str]:
    """Each public name's module, from the imports above."""
    nodes = ast.walk(ast.parse(Path(__file__).read_bytes()))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    return {alias.name: str(node.module) for node in imports for alias in node.names}


_HOMES = _homes()
_FILES = {"TRAINING_CSV": "trainingsample.csv", "VALIDATION_CSV": "validationsample.csv"}


def __dir__() -> list[str]:
    """Without the two files: tools such as pydoc fetch every name, and that would write them."""
    return [name for name in __all__ if name not in _FILES]


if not TYPE_CHECKING:  # Else editors would take any misspelled name for a real one.

    def __getattr__(name: str) -> Any:
        if name in _FILES:  # Never cached, so running a set-up cell again mends a damaged file.
            return import_module("dojo_helpers.data.mnist").dojo_csv(_FILES[name])
        if name in _HOMES:
            return getattr(import_module(_HOMES[name]), name)
        raise AttributeError(f"module 'dojo_helpers' has no attribute {name!r}")


watch_cells()
find_workspace()  # Notes that it exists, in case it is moved while this kernel runs.
