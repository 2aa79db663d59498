"""What the dojo's notebooks import. Each name loads its module when it is first used."""

from importlib import import_module
from typing import Any

from dojo_helpers.coach.cell_errors import watch_cells

_NAMES_IN = {
    "dojo_helpers.challenge.ideas": ["final_exam", "try_idea"],
    "dojo_helpers.checkup": ["doctor"],
    "dojo_helpers.coach.checking": ["check", "ready"],
    "dojo_helpers.coach.guidance": ["hint", "progress", "solution"],
    "dojo_helpers.coach.saving.answers": ["reuse"],
    "dojo_helpers.data.digit_files": ["load_digits"],
    "dojo_helpers.data.mnist": ["load_mnist", "load_unseen"],
    "dojo_helpers.data.tables": ["load_table", "load_titanic"],
    "dojo_helpers.display.pictures": ["pretty_print", "show"],
    "dojo_helpers.evaluation.scoreboard": ["scoreboard"],
    "dojo_helpers.evaluation.scoring": ["evaluate"],
    "dojo_helpers.handwriting.drawings": ["my_drawings", "strokes_to_grid"],
    "dojo_helpers.handwriting.pad": ["draw"],
    "dojo_helpers.handwriting.photos.files": ["load_ink", "load_number", "load_picture"],
    "dojo_helpers.handwriting.photos.showing": ["read_photo"],
    "dojo_helpers.handwriting.reader.default": ["default_model"],
    "dojo_helpers.take_home.network": ["write_network"],
    "dojo_helpers.take_home.recognizer": ["write_program"],
    "dojo_helpers.transfer": ["export_work", "import_work"],
    "dojo_solutions.build_records": ["Example"],
    "dojo_solutions.draw_a_digit": ["only_resize"],
}
_HOMES = {name: module for module, names in _NAMES_IN.items() for name in names}
_FILES = {"TRAINING_CSV": "trainingsample.csv", "VALIDATION_CSV": "validationsample.csv"}
__all__ = [*_HOMES, *_FILES]


def __getattr__(name: str) -> Any:
    if name in _FILES:  # Never cached, so running a set-up cell again mends a damaged file.
        return import_module("dojo_helpers.data.mnist").dojo_csv(_FILES[name])
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'dojo_helpers' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


watch_cells()
