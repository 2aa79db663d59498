"""Why Python can't read a cell. A cause is named only on evidence.

The evidence is Python's own message where that is exact, or a repair after which it can read on.
"""

import ast
import re
import unicodedata
import warnings

from dojo_helpers.coach.syntax_repairs import repairs_of

Cause = tuple[str, str]  # A name, and words for the learner.
LONGEST_LINE, LONGEST_CELL = 300, 20_000  # Beyond these, repairs would take a noticeable time.
STRING = "|".join([r'"{3}.*?"{3}', r"'{3}.*?'{3}", r'"(?:\\.|[^"\n])*"', r"'(?:\\.|[^'\n])*'"])
STRING_OR_COMMENT = rf"(?s)(?:\b[rbf]{{1,2}})?({STRING})|#[^\n]*"

# Messages of Python's that say exactly what is wrong. Their groups fill the {} of our words.
EXACT = [
    (
        r"expected an indented block after (.*) on line (\d+)",
        "wrong_indentation",
        "Line {1} ends in `:`, so at least one line must follow it that starts four spaces "
        "further right.",
    ),
    (
        r"unexpected indent",
        "wrong_indentation",
        "This line starts further right than the one before it. Only a line that ends in `:` is "
        "followed by more spaces.",
    ),
    (
        r"unindent does not match",
        "wrong_indentation",
        "This line starts in a column where no block above it starts. Line it up with the block "
        "that it belongs to.",
    ),
    (
        r"inconsistent use of tabs",
        "wrong_indentation",
        "Some lines start with tabs, and others with spaces. Indent these lines again, with "
        "spaces only.",
    ),
    (
        r"'(return)' outside function",
        "wrong_indentation",
        "`{}` works only inside a function. Indent it under its `def`.",
    ),
    (
        r"'(break|continue)' (?:outside|not properly in) loop",
        "wrong_indentation",
        "`{}` works only inside a `for` or `while` loop. To leave a function, use `return`.",
    ),
    (
        r"unterminated triple",
        "unclosed_quote",
        "A text starts with three quotes, and no three quotes end it.",
    ),
    (
        r"unterminated (?:f-)?string",
        "unclosed_quote",
        "A quote on this line has no partner. A string starts and ends with the same kind, as in "
        '`"text"`.',
    ),
    (
        r"unmatched '(.)'",
        "unclosed_bracket",
        "This `{}` closes nothing. Delete it, or add the bracket that opens it.",
    ),
    (
        r"closing parenthesis '(.)' does not match opening parenthesis '(.)'",
        "unclosed_bracket",
        "A `{1}` is still open when this `{0}` comes. Close brackets with their own kind, the "
        "inner one first.",
    ),
    (r"leading zeros", "leading_zero", "A whole number can't start with 0. Write `7`, not `07`."),
    (
        r"after line continuation",
        "backslash",
        "A `\\` stands outside of quotes. To divide, write `/`.",
    ),
    (
        r"positional argument follows keyword",
        "argument_order",
        "In a call, values with a name, such as `axis=1`, come after all those without.",
    ),
]
# These say only what is wrong, and a repair may say why. So they are asked after the repairs.
LESS_EXACT = [
    (
        r"cannot assign to|illegal expression for augmented",
        "assignment_backwards",
        "The left side of `=` must be the name that gets the value, as in `total = total + 1`.",
    ),
    (
        r"expected 'else' after 'if'",
        "if_without_else",
        "An `if` in the middle of a line needs an `else`: `a if test else b`. Or start a new line "
        "with the `if`.",
    ),
]


def error_in(code: str) -> SyntaxError | None:
    """What Python says if it can't read this code."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except SyntaxError as error:
        return error
    return None


def _skeleton(code: str) -> list[str]:
    """The lines without comments, and with `"s"` for each string. Line numbers stay."""

    def blank(match: re.Match[str]) -> str:
        return '"s"' + "\n" * match[0].count("\n") if match[1] else ""

    return [line.rstrip() for line in re.sub(STRING_OR_COMMENT, blank, code).split("\n")]


def _from_message(table: list[tuple[str, str, str]], error: SyntaxError) -> Cause | None:
    for pattern, name, words in table:
        if match := re.search(pattern, error.msg):
            return name, words.format(*match.groups())
    return None


def _odd_character(error: SyntaxError) -> Cause | None:
    if not (match := re.search(r"invalid .*character .*U\+(\w+)", error.msg)):
        return None
    odd = chr(int(match[1], 16))
    title, usual = (
        unicodedata.name(odd, "hidden character").lower(),
        unicodedata.normalize("NFKC", odd),
    )
    words = f"This line holds a {title}, which Python does not take."
    if not odd.isprintable():
        return "odd_character", f"{words} You can't see it, so delete the line and type it again."
    if "quotation" in title:
        return "odd_character", f'{words} Type straight quotes, as in `"text"`.'
    if usual != odd and usual.isascii() and not usual.isdigit():
        return "odd_character", f"{words} Type a plain `{usual}` in place of `{odd}`."
    return (
        "odd_character",
        f"{words} In place of `{odd}`, use plain signs, such as `-`, `*` or `**`.",
    )


def _open_bracket(lines: list[str], error_line: int) -> Cause | None:
    """A bracket that is never closed. Python may only notice that some lines later."""
    opened = []
    for number, line in enumerate(lines, 1):
        for sign in re.findall(r"[][(){}]", line):
            if sign in "([{":
                opened.append((number, sign))
            elif opened:
                opened.pop()
    if not opened or opened[0][0] > error_line:
        return None
    number, sign = opened[0]
    words = f"A `{sign}` on line {number} is never closed. Count the opening and closing brackets."
    return "unclosed_bracket", words


def _repaired(lines: list[str], number: int) -> Cause | None:
    """The repair, with or without a colon too, after which Python can read this line."""

    def is_read(line: str) -> bool:
        error = error_in("\n".join([*lines[: number - 1], line, *lines[number:]]))
        return not error or error.lineno != number

    if len(lines[number - 1]) > LONGEST_LINE or is_read(lines[number - 1]):
        return None
    repairs = list(dict.fromkeys(repairs_of(lines[number - 1])))
    for name, words, line in repairs:
        if is_read(line):
            return name, words
    # Of two slips on one line, one is mostly the colon. Any two repairs would prove too little.
    for _, colon_words, with_colon in (it for it in repairs if it[0] == "missing_colon"):
        for name, words, line in repairs_of(with_colon):
            if name != "extra_colon" and is_read(line):
                return name, f"{words}\nAlso: {colon_words}"
    return None


def cause_of(error: SyntaxError, code: str) -> Cause:
    """The cause of the error that Python found in this code, or else Python's own words."""
    lines = _skeleton(code[:LONGEST_CELL])
    number = min(error.lineno or 1, len(lines))
    return (
        _odd_character(error)
        or _from_message(EXACT, error)
        or _open_bracket(lines, number)
        or (_repaired(lines, number) if len(code) <= LONGEST_CELL else None)
        or _from_message(LESS_EXACT, error)
        or (
            "syntax_error",
            f"Python says: `{error.msg}`, at character {error.offset} of that line.",
        )
    )
