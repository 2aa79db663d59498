"""The workbook as other people may get it: with nobody's answers or outputs in it."""

import ast

from dojo_helpers.coach.running.live_code import names_bound, parse, statements
from dojo_helpers.coach.saving.loading import Loader
from dojo_helpers.lessons import CATALOG, LESSONS, NOTEBOOKS, Lesson, exercise_in, find_exercise
from dojo_helpers.originals import originals, without_outputs


def _definitions(code: str) -> list[str]:
    """A cell's statements, less those that only call something, such as its check."""
    return [text for node, text in statements(code) if not isinstance(node, ast.Expr)]


def _is_filled_in(name: str, cell: str, imports: list[str]) -> bool:
    """A cell is open if it is blank, is the bug to mend, or has dots and does not pass."""
    code = "\n".join(_definitions(cell))
    if not parse(cell).body:  # Python can't read it, so someone has typed in it.
        return True
    if name not in names_bound(code):
        return False
    if any(isinstance(it, ast.Constant) and it.value is ... for it in ast.walk(parse(code))):
        return (
            Loader(reference_only=True).if_it_passes(name, "\n".join([*imports, code])) is not None
        )
    start = parse(find_exercise(name).start).body
    return not start or not {*map(ast.dump, start)} <= {*map(ast.dump, parse(code).body)}


def filled_in(lesson: Lesson) -> list[str]:
    """The exercises that have an answer, right or wrong, in this lesson's file in `notebooks/`."""
    lines = [line for code in lesson.code for line in statements(code)]
    imports = [text for node, text in lines if isinstance(node, ast.Import)]
    cells = {name: cell["source"] for cell in lesson.cells if (name := exercise_in(cell))}
    return [it for it in cells if it in CATALOG and _is_filled_in(it, cells[it], imports)]


def workbook_to_publish() -> dict[str, bytes]:
    """Each file of `notebooks/`, without outputs. Raises ValueError for a filled-in exercise."""
    found = [f"    {name}, in {lesson.file}" for lesson in LESSONS for name in filled_in(lesson)]
    if found:
        opening = f"These exercises are filled in, in {NOTEBOOKS}, and would be published:"
        cure = "Keep a copy of your work. Then put the three dots back, or download the dojo again."
        raise ValueError("\n".join([opening, *found, cure]))
    return {place: without_outputs(content) for place, content in originals().items()}
