"""Putting saved answers together as one program that runs without the dojo."""

import ast
import builtins
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import import_module
from typing import Any

from dojo_helpers.coach.running.guard import watched
from dojo_helpers.coach.running.live_code import (
    join_statements,
    names_bound,
    names_used,
    statements,
)
from dojo_helpers.coach.saving.loading import Loader
from dojo_helpers.coach.saving.quiet import without_prints
from dojo_helpers.coach.saving.reference import source_text
from dojo_helpers.coach.saving.renaming import renamed
from dojo_helpers.coach.saving.standalone import DOJO_FILES
from dojo_helpers.display.notes import Note, listed, to_html
from dojo_helpers.evaluation.report import folded
from dojo_helpers.lessons import CATALOG
from dojo_helpers.workspace import find_workspace, keep_beside, store, why_not_saved

FILE_NAMES = {variable: name for name, variable in DOJO_FILES.items()}
INSTALLED_AS = {"PIL": "pillow", "sklearn": "scikit-learn"}
Check = Callable[[dict[str, Any]], str]


def _without_the_dojo(text: str) -> Iterator[str]:
    """A text's statements, with what it imports from the dojo written out in their place."""
    for node, statement in statements(text):
        if not (isinstance(node, ast.ImportFrom) and (node.module or "").startswith("dojo_")):
            yield statement
            continue
        for alias in node.names:
            name = alias.asname or alias.name
            if name not in names_used(text):
                continue
            if alias.name in FILE_NAMES:
                yield "from pathlib import Path"
                yield f'{name} = Path(__file__).parent / "data" / "{FILE_NAMES[alias.name]}"'
                continue
            value = getattr(import_module(str(node.module)), alias.name)
            module = getattr(value, "__module__", str(node.module))
            if module.startswith("dojo_solutions"):
                yield from _without_the_dojo(source_text(module, alias.name))
                yield from [f"{name} = {alias.name}"] if alias.asname else []
            else:
                yield f"from {node.module} import {ast.unparse(alias)}"


def _merged(answers: Mapping[str, str], main: str) -> list[str]:
    """The answers' statements. Two may have different helpers of one name: the later gives way."""
    taken = dict.fromkeys([*answers, *vars(builtins)], "")
    taken |= {name: text for _, text in statements(main) for name in names_bound(text)}
    merged = []
    for answer, text in answers.items():
        texts = list(_without_the_dojo(text))
        for n in range(len(texts)):  # In order, so a helper that uses a renamed one differs too.
            for name in names_bound(texts[n]) - {answer}:
                if taken.setdefault(name, texts[n]) != texts[n]:
                    texts = [renamed(each, name, f"{name}_for_{answer}") for each in texts]
        merged += texts
    return merged


def _libraries(program: str) -> list[str]:
    """What the program imports that does not come with Python."""
    modules = set()
    for node in ast.walk(ast.parse(program)):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            modules.add(node.module or "")
    tops = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names
    return sorted(INSTALLED_AS.get(name, name) for name in tops)


def _try_out(file: str, program: str, check: Check | None) -> str:
    """Run the program up to its `__main__` part, then `check`. A fault raises an error."""
    if ours := [name for name in _libraries(program) if name.startswith("dojo_")]:
        raise ValueError(f"It uses a tool from {listed(ours)}, which is not there at home.")
    if not check:
        return ""
    names: dict[str, Any] = {"__name__": "program", "__file__": str(find_workspace() / file)}
    with watched():
        exec(compile(program, file, "exec"), names)
        return check(names)


def refusal(file: str, reason: str) -> Note:
    """Show why a program was not written."""
    note = Note(f"✗ `{file}` was not written. {reason}", "bad")
    note.show()
    return note


def write_answers(
    file: str,
    title: str,
    names: Iterable[str],
    main: str,
    extra: Mapping[str, str] | None = None,
    beside: str = "the `data` folder",
    check: Check | None = None,
) -> Note:
    """Write a program into the workspace, show it, and keep an earlier one beside it.

    `names` are exercises or recipes, as for `reuse`; those that they use come along.
    `extra` maps more names to texts that bind them.
    `main` is the program's last part, with its own imports. `beside` says what else to take home.
    `check` gets the program's globals before it is written. It returns a sentence on what the
    program will give, or raises an error, and then nothing is written.
    """
    loader = Loader()
    for name in names:
        loader.load(name)
    more = {name: without_prints(text) for name, text in (extra or {}).items()}
    answers = _merged(loader.texts | more, main)
    program = join_statements([*answers, *(text for _, text in statements(main))])
    try:
        promise = _try_out(file, program, check)
    except Exception as error:  # It is the attendee's code, which can raise anything.
        crash = f"A trial run stopped with `{type(error).__name__}: {error}`."
        return refusal(file, str(error) if type(error) is ValueError else crash)
    needs = "It needs only Python."
    at_the_start = [text for _, text in statements(main) if text.startswith(("import ", "from "))]
    if libraries := _libraries(join_statements([*answers, *at_the_start])):
        needs = f"It needs {listed(libraries)}: `python -m pip install {' '.join(libraries)}`"
    if "pillow" in _libraries(main) and "pillow" not in libraries:
        needs += "\nTo read pictures, it also needs Pillow: `python -m pip install pillow`"
    about = f'"""{title}\n\nRun it with: python {file}\n{needs.replace("`", "")}\n"""\n\n'
    content, path = (about + program).encode(), find_workspace() / file
    lines = [
        f"✓ `{file}` is in your dojo folder. Take it home with {beside}. {needs}",
        f"In a terminal, run `python {file}`. {promise}".strip(),
    ]
    try:
        if path.exists() and path.read_bytes() != content:
            lines.append(f"The earlier program is kept as `{keep_beside(path).name}`.")
        store(file, content)
    except OSError as error:
        return refusal(file, why_not_saved(error))
    if borrowed := [it for it in loader.texts if it in CATALOG and it not in loader.own]:
        lines.append(f"These parts are the reference's until you write them: {listed(borrowed)}.")
    code = join_statements(answers).replace("\n\n\n", "\n\n").rstrip()
    note = Note("\n".join(lines), "good", folded("See the program", to_html(f"```\n{code}\n```")))
    note.show()
    return note
