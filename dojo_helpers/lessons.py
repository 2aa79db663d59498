"""The lessons, as found in `notebooks/`, and their exercises, as found in `dojo_coaching`."""

import json
import re
import traceback
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

import dojo_coaching
from dojo_coaching.spec import Exercise
from dojo_helpers.workspace import SHIPPED

NOTEBOOKS = SHIPPED / "notebooks"
NO_LESSONS = {"data", "projects"}  # Notebooks in such folders are given out, but are no lessons.
COACHING = Path(dojo_coaching.__file__).parent


def cells_of(content: bytes) -> list[dict[str, Any]]:
    """A notebook's cells, each with its source as one string. Empty if this is no notebook."""
    with suppress(ValueError, TypeError, LookupError):
        cells = json.loads(content)["cells"]
        return [{"metadata": {}, **cell, "source": "".join(cell["source"])} for cell in cells]
    return []


def exercise_in(cell: dict[str, Any]) -> str | None:
    """The exercise that this cell asks for: it checks it, and defines it or has the tag."""
    source = "".join(cell["source"])
    names = re.findall(r"(?m)^check\([\"'](\w+)[\"']\)", source)
    if not names or cell.get("cell_type") != "code":
        return None
    is_tagged = "exercise" in cell["metadata"].get("tags", [])
    return names[-1] if is_tagged or f"def {names[-1]}(" in source else None


@dataclass(frozen=True)
class Lesson:
    file: str  # The notebook's place in `notebooks/`, and in a workspace.

    @property
    def path(self) -> Path:
        return NOTEBOOKS / self.file

    @property
    def name(self) -> str:
        """Such as `06_distance`. The lesson's module in `dojo_coaching` has the same name."""
        return self.path.stem

    @property
    def number(self) -> int | None:
        """Its place on the path. A side trip has none."""
        digits = re.match(r"(\d+)_", self.name)
        return int(digits[1]) if digits else None

    @property
    def in_the_evening(self) -> bool:
        return self.number is not None and "/" not in self.file

    @property
    def mention(self) -> str:
        """How a sentence refers to it."""
        if self.number is None:
            return f'the side trip "{self.title}"'
        return f"lesson {self.number:02}"

    @cached_property
    def cells(self) -> list[dict[str, Any]]:
        return cells_of(self.path.read_bytes()) if self.path.is_file() else []

    @property
    def code(self) -> list[str]:
        return [cell["source"] for cell in self.cells if cell.get("cell_type") == "code"]

    @property
    def heading(self) -> str:
        """The first line of its first cell, such as `06 · Distance`."""
        heading = re.match(r"# (.+)", self.cells[0]["source"]) if self.cells else None
        return heading[1] if heading else self.name

    @property
    def title(self) -> str:
        return re.sub(r"^\d+ · ", "", self.heading)

    @property
    def short_name(self) -> str:
        """What `dojo reset` and `progress` call it: `06`, or a side trip's name."""
        return self.name if self.number is None else f"{self.number:02}"

    @cached_property
    def exercises(self) -> list[str]:
        """Their names, read from the coaching's text: importing it all would slow every start."""
        module = COACHING / f"{self.name}.py"
        text = module.read_text(encoding="utf-8") if module.is_file() else ""
        return re.findall(r"(?m)^[^#\n]*\bExercise\(\s*(?:reference=)?(\w+)\s*,", text)

    @property
    def bonuses(self) -> list[str]:
        """The exercises whose cell is tagged `bonus`. `progress` does not wait for them."""
        tagged = [cell for cell in self.cells if "bonus" in cell["metadata"].get("tags", [])]
        return [name for cell in tagged if (name := exercise_in(cell))]


def workbook_files() -> list[str]:
    """The place of every file in `notebooks/`, except hidden ones and Python's caches."""
    places = [it.relative_to(NOTEBOOKS).as_posix() for it in NOTEBOOKS.rglob("*") if it.is_file()]
    return sorted(place for place in places if not re.search(r"(^|/)(\.|__pycache__)", place))


def _find_lessons() -> list[Lesson]:
    """The path in its order, then the side trips."""
    notebooks = [place for place in workbook_files() if place.endswith(".ipynb")]
    lessons = [Lesson(place) for place in notebooks if NO_LESSONS.isdisjoint(place.split("/"))]
    return sorted(lessons, key=lambda it: (it.number is None, it.number or 0, it.name))


def _list_exercises() -> dict[str, Lesson]:
    """Each exercise's lesson. One whose notebook was taken out still serves `reuse`."""
    lessons = {lesson.name: lesson for lesson in LESSONS}
    for module in sorted(COACHING.glob("*.py")):
        lessons.setdefault(module.stem, Lesson(f"{module.stem}.ipynb"))
    catalog: dict[str, Lesson] = {}
    for lesson in lessons.values():
        for name in lesson.exercises:
            catalog.setdefault(name, lesson)
    return catalog


LESSONS = _find_lessons()
CATALOG = _list_exercises()


def find_lesson(text: str) -> Lesson | None:
    """The lesson called 6, 06, distance, 06_distance or 06_distance.ipynb."""
    wanted = Path(text).name.lower().removesuffix(".ipynb").replace(" ", "_")
    if re.fullmatch(r"\d{1,4}", wanted):
        return next((lesson for lesson in LESSONS if lesson.number == int(wanted)), None)
    by_name = {re.sub(r"^\d+_", "", lesson.name.lower()): lesson for lesson in LESSONS}
    by_name |= {lesson.name.lower(): lesson for lesson in LESSONS}
    return by_name.get(wanted) or by_name.get(re.sub(r"^\d+_", "", wanted))


def find_exercise(name: str) -> Exercise:
    """The exercise of this name. Only its own lesson's coaching is loaded."""
    if name not in CATALOG:
        nearest = get_close_matches(name.lower(), CATALOG, n=1, cutoff=0)[0]
        raise LookupError(f'There is no exercise called "{name[:40]}". Did you mean "{nearest}"?')
    module = CATALOG[name].name
    try:
        exercises = import_module(f"dojo_coaching.{module}").EXERCISES
    except Exception as error:  # An organizer's new module can have any slip.
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = (
            "" if isinstance(error, SyntaxError) else f" ({place.filename}, line {place.lineno})"
        )
        raise LookupError(f"`{module}.py` in dojo_coaching has a slip: {error}{where}") from None
    for exercise in exercises:
        if exercise.name == name:
            return exercise
    raise LookupError(
        f"`{name}` is not in the list `EXERCISES` of `{module}.py` in dojo_coaching. Put its "
        f"`Exercise` in that list, and write its reference with `def {name}`."
    )
