"""The terms in which an exercise is described: cases, hints and known mistakes."""

import ast
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.util import find_spec
from textwrap import dedent
from typing import Any


class ExerciseError(LookupError):
    """A slip in how an exercise is described. The message is for whoever wrote the lesson."""

    def __init__(self, name: str, slip: str) -> None:
        super().__init__(f"The exercise `{name}` has a slip in `dojo_coaching`: {slip}")


@dataclass(frozen=True)
class TextFile:
    """A case's value that reaches the function as the path of a fresh file with this text."""

    name: str
    text: str


class Case:
    """One call. `Case(a=[0], b=[3])` passes the values by position, as fresh copies.

    `call` is for anything more: `Case("train(examples)(pixels)", examples=..., pixels=...)`.
    `about` is a sentence for values that are too long to show, or that can't be shown.
    """

    def __init__(self, call: str = "", /, about: str = "", **values: Any) -> None:
        self.call, self.about, self.values = call, about, values

    @property
    def is_long(self) -> bool:
        """A long case is run only if the small ones pass, and it may take more work."""
        values = (getattr(value, "text", value) for value in self.values.values())
        return any(isinstance(value, str | list) and len(value) > 2000 for value in values)

    def is_one_call_of(self, name: str) -> bool:
        """Whether the case's value is what that function returns, with nothing around it."""
        call = ast.parse(self.text(name), mode="eval").body
        return isinstance(call, ast.Call) and ast.unparse(call.func) == name

    def text(self, name: str) -> str:
        return self.call or f"{name}({', '.join(self.values)})"


@dataclass(eq=False)
class Run:
    """What one function did with one case."""

    case: Case
    raw: Any = None  # As returned.
    got: Any = None  # After the exercise's `view`, with tuples and arrays turned into lists.
    expected: Any = None  # The reference's `got`.
    error: BaseException | None = None
    printed: str = ""
    changed: str = ""  # The name of an argument that the call changed.


class Mistake:
    """A message, and one or more wrong answers, each written as a learner would type the cell.

    An attendee has this mistake if their answer behaves like one of these on every case: it gives
    the same values, or stops with the same error. So the message must be true of all such answers.
    The texts may use `math`, `np` and every name in the reference's module.

    Where a task has many right results (see `Exercise.accepts`), no two people's answers behave
    alike. There, `shows` tells the mistake from the first failing run.
    """

    def __init__(
        self, name: str, message: str, *answers: str, shows: Callable[[Run], Any] | None = None
    ) -> None:
        self.name, self.message, self.shows = name, message, shows
        self.answers = [dedent(answer).strip() + "\n" for answer in answers]


@dataclass(eq=False)
class Exercise:
    reference: Callable[..., Any]  # A function or class in dojo_solutions; it gives the name.
    cases: Sequence[Case]  # Smallest first: feedback shows the first that fails.
    hints: Sequence[str]  # A question, the tool to use, the code's shape.
    why: str  # One line on why the reference is written as it is.
    mistakes: Sequence[Mistake]  # Commonest first.
    # Turns a returned value into what is compared, dropping what the task leaves open. It must
    # give numbers, strings, lists or dicts: other objects are compared by their type alone.
    view: Callable[[Any], Any] = lambda value: value
    # Other right results, made from the expected one: {"if you skip the root": square}.
    # One form must fit all cases.
    forms: Mapping[str, Callable[[Any], Any]] = field(default_factory=dict)
    # For tasks with many right results: judges a run in place of comparing it. `goal` then
    # stands for the expected value in feedback.
    accepts: Callable[[Run], Any] | None = None
    goal: str = ""
    tolerance: float = 1e-6  # Relative and absolute.
    pictures: bool = False  # Results are images: feedback draws yours beside the expected one.
    start: str = ""  # For "mend this bug": the complete, wrong code that its cell starts with.
    needs: str = ""  # A module that is no dependency, such as "sklearn". The lesson installs it.

    def __post_init__(self) -> None:
        if isinstance(self.hints, str) or len(self.hints) != 3:
            raise ExerciseError(self.name, "`hints` must be a list of three texts.")
        if not self.cases:
            raise ExerciseError(self.name, "`cases` must hold at least one `Case`.")
        self.start = dedent(self.start).strip()
        self.hints = tuple(dedent(hint).strip() for hint in self.hints)

    @property
    def name(self) -> str:
        return self.reference.__name__

    @property
    def is_missing_library(self) -> bool:
        return bool(self.needs) and find_spec(self.needs) is None
