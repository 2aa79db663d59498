"""`watch`, and the table that shows a call step by step."""

from html import escape
from typing import Any

from dojo_helpers.coach.diagnosis.errors import in_words
from dojo_helpers.coach.running.guard import Stop, Watch, guarded, watched
from dojo_helpers.coach.running.tracing import Step, Trace, functions_to_follow, traced
from dojo_helpers.coach.running.values import cut, fresh_copy, short, with_its_size
from dojo_helpers.display.notes import Note, to_html

CELL = "text-align:left;vertical-align:top;padding:2px 10px;white-space:normal;max-width:none"
CODE = "font-family:monospace;white-space:pre-wrap;overflow-wrap:normal;word-break:normal"
WIDTH = "display:block;width:max-content;max-width:28em;min-width:min-content"
RULE = "border-top:1px solid rgba(128,128,128,0.6)"


def _in_turn(texts: list[str]) -> str:
    """The values that a part of a line gave: one, or several in a comprehension."""
    shown = texts[:1] if len(set(texts)) == 1 else texts
    return ", then ".join(shown)


def _what_happened(step: Step) -> list[str]:
    parts = [f"`{cut(part, 60)}` gives {_in_turn(texts)}" for part, texts in step.parts.items()]
    values = [f"`{name}` is {text}" for name, text in step.values.items()]
    return [*parts, *values, step.remark] if step.code else [step.remark, *values]


def _round_of(step: Step) -> str:
    return f"{'Inner round' if step.is_inner else 'Round'} {step.round}"


def _row(step: Step) -> str:
    style = f"{CELL};{RULE}" if step.round or not step.code else CELL
    happened = to_html("\n".join(filter(None, _what_happened(step))))
    number = f"<b>{_round_of(step)}</b><br>" if step.round else ""
    indent = f"padding-left:{10 + 24 * step.level}px"
    shade = "rgba(128,128,128,0.14)" if step.round else "transparent"
    return (
        f'<tr style="background:{shade}"><td style="{style};{indent}">{number}'
        f'<span style="{CODE};{WIDTH}">{escape(step.code).replace(",", ",<wbr>")}</span></td>'
        f'<td style="{style}">{"<br>" if step.round else ""}{happened}</td></tr>'
    )


def steps_table(steps: list[Step]) -> str:
    """HTML with a row for each step: the line on the left, and what it did on the right."""
    titles = "".join(f'<th style="{CELL}">{it}</th>' for it in ("This line ran", "What happened"))
    rows = "".join(map(_row, steps))
    return (
        '<table style="margin:6px 0;table-layout:auto;border-collapse:collapse;font-size:inherit">'
        f"<thead><tr>{titles}</tr></thead><tbody>{rows}</tbody></table>"
    )


def steps_text(steps: list[Step]) -> str:
    """The same as plain text, for a script."""
    lines = []
    for step in steps:
        happened = "; ".join(filter(None, _what_happened(step))).replace(":;", ":")
        number = f"{_round_of(step)}: " if step.round else ""
        arrow = "  →  " if step.code and happened else ""
        lines.append(f"{'    ' * step.level}{number}{step.code}{arrow}{happened}")
    return "\n".join(lines)


class Watched(Note):
    """A call's steps, under a line that says how it ended."""

    def __init__(self, text: str, steps: list[Step]) -> None:
        super().__init__(text, extra=steps_table(steps) if steps else "")
        self.steps = steps

    def __repr__(self) -> str:
        return f"{super().__repr__()}\n{steps_text(self.steps).replace('`', '')}".rstrip()


def watch(function: Any, /, *arguments: Any, **named: Any) -> Note:
    """Run one call, and show it line by line: `watch(distance, [0, 3], [4, 0])`.

    The function gets copies of the values, so watching changes nothing in the notebook.
    """
    if not callable(function):
        return Note(
            f"`watch` needs a function, and it got `{short(function)}`. Give the function's name "
            "with no quotes or parentheses, and then its values: `watch(distance, [0, 3], [4, 0])`."
        ).shown_in_notebook()
    if Watch.current:  # In a function that is being checked or watched already.
        return Note("")
    name = getattr(function, "__name__", type(function).__name__)
    given = [short(value) for value in arguments]
    given += [f"{key}={short(value)}" for key, value in named.items()]
    arguments, named = fresh_copy(arguments), fresh_copy(named)
    error: BaseException | None = None
    trace, followed = Trace(), functions_to_follow(function)
    with guarded(function, light=True, followed=followed), watched() as call:
        with traced(trace, followed):
            try:
                result = function(*arguments, **named)
            except (Exception, Stop, SystemExit) as raised:
                error = raised
    error = call.stopped or error
    text = f"`{name}({', '.join(given)})` "
    text += in_words(error) if error else f"gave {with_its_size(result)}."
    if isinstance(error, Stop) and error.args == ("endless_loop",):
        text += "\nIf the loop is right, then this call is too long to watch. Try smaller values."
    if not (trace.steps or error):
        text += "\nThere are no lines to show: `watch` follows functions that you write with `def`."
    return Watched(text, trace.steps).shown_in_notebook()
