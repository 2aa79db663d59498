"""Freezing an idea: its code as the text of a cell, and its data as files.

Trying, examining and taking home all run this one text, so they can't disagree, and nothing that
happens later in the notebook changes a try.
"""

import ast
import io
import json
import marshal
import pickle
import sys
from dataclasses import dataclass, field
from inspect import ismethod
from types import FunctionType
from typing import Any

from dojo_helpers.challenge.calling import sample_results
from dojo_helpers.challenge.parts import Idea, IdeaError
from dojo_helpers.coach.running import live_code
from dojo_helpers.coach.running.guard import watched
from dojo_helpers.coach.saving.moved_imports import with_current_imports
from dojo_helpers.coach.saving.standalone import Definition, Scope, Script, from_history
from dojo_helpers.display.notes import listed
from dojo_helpers.evaluation.examples import digest
from dojo_solutions.idea_classifier import unpack
from dojo_solutions.steps import shell

MOST_MEGABYTES = 100  # Of data. All of MNIST is 55.
# The names of what runs a frozen idea, here and at home. Theirs get other names.
RESERVED = ["try_idea", "load_data", "train_with_idea", "make_model", "training_examples"]


@dataclass(frozen=True)
class FrozenIdea:
    """`code` ends in the `try_idea` call. It gets each file of `data` with `load_data(name)`."""

    code: str
    data: dict[str, bytes] = field(default_factory=dict)

    def thaw(self) -> Idea:
        """A new copy of the idea, which shares nothing with the notebook or with other copies."""
        found: list[Idea] = []

        def try_idea(name: str, full: bool = False, **parts: Any) -> None:  # Old tries say `full`.
            found.append(Idea(name, **parts))

        def load_data(file: str, *parts: Any) -> Any:
            return unpack(self.data[file], parts)

        tools = {"try_idea": try_idea, "load_data": load_data}
        try:
            with watched():
                code = with_current_imports(self.code)
                live_code.run_as_a_cell(code, f"<idea {digest(code.encode())}>", tools)
            return found[-1]
        except Exception as error:  # It is the attendee's code, and a library may be gone.
            raise IdeaError(
                f"The saved copy of this idea does not run: `{type(error).__name__}: {error}`."
            ) from None


def data_files_in(code: str) -> list[str]:
    """The names of the files that a frozen idea's code loads."""
    files = []
    for node in live_code.parse(code).body:
        match node:
            case ast.Assign(value=ast.Call(ast.Name("load_data"), [ast.Constant(str(file)), *_])):
                files.append(file)
    return files


class _Pickler(pickle.Pickler):
    """Leaves out the attendee's and the dojo's functions and classes, which are written as text.

    They are collected in `parts`. `libraries` are those that the data needs to be loaded.
    """

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file, protocol=4)
        self.parts: list[Any] = []
        self.libraries: set[str] = set()

    def persistent_id(self, value: Any) -> int | None:
        if not callable(value) or not hasattr(value, "__qualname__") or ismethod(value):
            return None
        module = getattr(value, "__module__", None) or "builtins"
        if not module.startswith(("__main__", "dojo_")) and "<" not in value.__qualname__:
            self.libraries |= {module.partition(".")[0]} - sys.stdlib_module_names
            return None
        if value not in self.parts:
            self.parts.append(value)
        return self.parts.index(value)


class _IdeaScript(Script):
    """A script that can hold any data, such as ten average images."""

    def __init__(self) -> None:
        super().__init__()
        self._values.update(dict.fromkeys(RESERVED, RESERVED))
        self.data: dict[str, bytes] = {}

    def last_resort(self, name: str, value: Any, scope: Scope) -> Definition | None:
        if isinstance(value, type):
            return from_history(name, scope)
        if isinstance(value, FunctionType):
            return _from_bytecode(name, value)
        content = io.BytesIO()
        pickler = _Pickler(content)
        try:
            pickler.dump(value)
        except (TypeError, pickle.PicklingError):  # An open file, for example.
            return None
        if pickler.parts and pickler.parts[0] is value:
            return None
        file = f"idea-{digest(content.getvalue())}.pickle"
        self.data[file] = content.getvalue()
        self.statements += [f"import {library}" for library in pickler.libraries]
        parts = [self.add(_name_of(part, "function"), part, scope) for part in pickler.parts]
        return Definition(f"{name} = load_data({', '.join([json.dumps(file), *parts])})", {})


def _from_bytecode(name: str, function: FunctionType) -> Definition | None:
    """A function whose text Python has not kept, as at its prompt. It suits only this Python."""
    if function.__closure__ or function.__kwdefaults__:
        return None
    version = tuple(sys.version_info[:2])
    scope = {**live_code.globals_of(function), f"{name}_defaults": function.__defaults__}
    uses = ", ".join(scope)  # Naming them brings them into the script.
    text = f"""if sys.version_info[:2] == {version}:
    ({uses})
    {name} = types.FunctionType(marshal.loads({marshal.dumps(function.__code__)!r}), globals())
    {name}.__defaults__ = {name}_defaults"""
    return Definition(
        text, {**scope, "sys": sys, "marshal": marshal, "types": sys.modules["types"]}
    )


def _name_of(function: Any, otherwise: str) -> str:
    name = getattr(function, "__name__", "")
    return name if name.isidentifier() else otherwise


def _write_down(idea: Idea) -> tuple[FrozenIdea, list[str]]:
    """The frozen idea, and the names in it that could not be written down."""
    script = _IdeaScript()
    notebook = shell().user_ns if shell() else {}
    arguments = [json.dumps(idea.name, ensure_ascii=False)]
    for role, function in idea.functions.items():
        name = script.add(_name_of(function, f"the_{role}"), function, notebook)
        arguments.append(f"{role}={name}")
    if idea.k != 1:
        arguments.append(f"k={idea.k}")
    if (size := sum(map(len, script.data.values())) / 1e6) > MOST_MEGABYTES:
        raise IdeaError(f"This idea uses {size:,.0f} MB of data. The limit is {MOST_MEGABYTES} MB.")
    call = f"try_idea({', '.join(arguments)})"
    return FrozenIdea(
        live_code.join_statements([*script.statements, call]), script.data
    ), script.missing


def freeze(idea: Idea) -> FrozenIdea:
    """The idea as it is now, with all that it uses. On a few images, the two must agree."""
    frozen, missing = _write_down(idea)
    results = sample_results(idea, pictures=1)
    if missing:
        raise IdeaError(
            f"Every try is saved, but {listed(missing)} can't be. "
            "Put what your idea needs from it into a list or an array, and use that."
        )
    copy_results = sample_results(frozen.thaw())
    # An idea with random numbers of its own does not even agree with itself.
    if copy_results != results and copy_results == sample_results(frozen.thaw()):
        raise IdeaError(
            "Every try is saved, but the saved copy of this idea gives other numbers. "
            "Run the cells that make its functions again, from the top, and then this one."
        )
    return frozen
