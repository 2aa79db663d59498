"""Small repairs of a line that Python can't read, each with the words for its cause.

A repair is only a suspicion. `syntax.py` names it if Python can read the line afterward.
The patterns see the line with its comment removed, and with each string as `"s"`.
"""

import keyword
import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple


class Repair(NamedTuple):
    name: str
    pattern: str
    replacement: str
    message: str  # {0} is all that the pattern found, and {1} and {2} are its groups.


KEYWORD = rf"(?:{'|'.join(keyword.kwlist)})\b"
WORD = rf"\b(?!{KEYWORD})[A-Za-z_]\w*"
VALUE_END = rf"""(?:{WORD}\b|\b\d+|[)\]}}]|"s")"""
VALUE_START = rf"""(?:{WORD}|\d+|"s"|\{{)"""
OPERATOR = r"(?:\*\*|//|[=!<>]=|[-+*/%<>]|\b(?:and|or|in)\b)"
BLOCK = "def|for|if|elif|else|while|with|class|try|except|finally"
FUNCTIONS = "print|len|range|input|int|float|str|list|sum|abs|min|max|sorted|round|open|sqrt"
COMMON_KEYWORDS = "def return for in if elif else while import from and or not with as break"

# The first repair that helps is named. These come first, then misspelled keywords, then the rest.
FOREIGN_HABITS = [
    Repair(
        "dots_left",
        r"\.\.\. *(?=\w)|(?<=[\w)\]]) *\.\.\.$",
        "",
        "The three dots `...` are still on this line. Delete them.",
    ),
    Repair(
        "other_language",
        r"(?:\} *)?(\w.*?) *\{$",
        r"\1:",
        "Python starts a block with `:` and indentation. It has no `{{` and `}}` for that.",
    ),
    Repair(
        "other_language", r"\b(else if|elseif|elsif)\b", "elif", "Python writes `{1}` as `elif`."
    ),
    Repair(
        "other_language",
        r"(?<=\w) *(\+|-)\1;?$",
        " += 1",
        "Python has no `{1}{1}`. Write `{1}= 1`.",
    ),
    Repair(
        "other_language",
        r"&&|\|\||!(?!=)(?= *[\w(])",
        " + ",
        "Python has no `{0}`. It uses the words `and`, `or` and `not`.",
    ),
    Repair(
        "other_language",
        r"^( *)(var|let|const|int|float|double) +(?=\w+ *(=|;|$))",
        r"\1",
        "Python declares no variables. Leave out `{2}`.",
    ),
    Repair(
        "other_language",
        r"\b(function|func|define)(?= \w+ *\()",
        "def",
        "A function starts with `def`, not `{1}`.",
    ),
    Repair(
        "other_language",
        r"\bfor *\(.*;.*;.*\):?",
        "for n in x:",
        "Python counts with `for n in range(count):`.",
    ),
    Repair(
        "other_language",
        r"\((int|float|double)\) ?(?=\w)",
        "",
        "Python converts with `int(value)` and `float(value)`.",
    ),
    Repair("other_language", r"%\*%", "@", "Python writes the matrix product as `@`."),
    Repair(
        "other_language", r"(?<=\w\[) ?,", ":,", "For all rows, write a colon, as in `table[:, 0]`."
    ),
    Repair("other_language", r"(?<!\S)// *[A-Za-z].*", "", "A comment starts with `#`."),
]
SLIPS = [
    Repair(
        "no_such_operator",
        r"(\*\*|//|[-+*/<>=!]) +=",
        r"\1=",
        "`{1}=` is one sign. Write it with no space inside.",
    ),
    Repair(
        "no_such_operator",
        r"=[<>!]|<>|[=!]==",
        "==",
        "Python has no `{0}`. It compares with `==`, `!=`, `<=` and `>=`.",
    ),
    Repair(
        "two_assignments",
        r"^( *\w+ *=.*?)(?:,| and )(?= *\w+ *=)",
        r"\1;",
        "This line gives values to two names. Put each on a line of its own.",
    ),
    Repair(
        "assignment_as_test",
        r"(\b(?:if|elif|while|return|and|or)\b.*?[^=!<>])=(?!=)",
        r"\1==",
        "`=` gives a name to a value. To compare, write `==`.",
    ),
    Repair(
        "assignment_in_brackets",
        r"(\[[^\]=]*)=(?!=)",
        r"\1+",
        "There is a `=` inside square brackets, where no name can get a value.",
    ),
    Repair(
        "else_with_a_test",
        r"\belse\b *[^:\s][^:]*:?",
        "else:",
        "`else` takes no test: it is for all that is left. For one more test, write `elif`.",
    ),
    Repair(
        "test_missing",
        r"\b(if|elif|while) *:",
        r"\1 x:",
        "`{1}` needs a test before its colon. For all that is left, write `else:`.",
    ),
    Repair(
        "missing_colon",
        rf"^ *({BLOCK})\b.*?(?=;?$)",
        r"\g<0>:",
        "A line that starts with `{1}` ends in `:`.",
    ),
    Repair(
        "missing_colon",
        rf"^( *({BLOCK})\b.*);$",
        r"\1:",
        "A line that starts with `{2}` ends in `:`, not in `;`.",
    ),
    Repair(
        "missing_def",
        r"^( *)(\w+\(.*\):)$",
        r"\1def \2",
        "Only a line with `def`, `for`, `if` or the like ends in `:`. To define a function, put "
        "`def` in front. To call it, delete the colon.",
    ),
    Repair("extra_colon", r":$", "", "This line starts no block, so it takes no `:` at its end."),
    Repair(
        "def_without_parentheses",
        r"(\bdef \w+)[^(]*:",
        r"\1():",
        "A function's name is followed by its parameters in parentheses, as in `def "
        "double(number):`.",
    ),
    Repair(
        "value_in_def_line",
        r"""(\bdef \w+ *)\((?:.*, *)?["\d\[].*\)""",
        r"\1()",
        "A `def` line holds the names of the parameters, with no quotes and no values. The values "
        "come later, when the function is called.",
    ),
    Repair(
        "call_without_parentheses",
        rf'\b({FUNCTIONS})(?: +|(?="))(?={VALUE_START})',
        r"\1 + ",
        "To call `{1}`, put what it gets in parentheses: `{1}(...)`.",
    ),
    Repair(
        "name_starts_with_a_digit",
        r"(?<![\w.])\d+[A-Za-z_]\w*(?= *[=,(])",
        "x",
        "A name can't start with a digit, so `{0}` is no name. Start it with a letter.",
    ),
    Repair(
        "times_missing",
        r"(?<![\w.])(\d+)([A-Za-z_]\w*)",
        r"\1*\2",
        "`{0}` is neither a number nor a name. To multiply, write `{1} * {2}`.",
    ),
    Repair(
        "keyword_as_a_name",
        rf"(?<!\w)({KEYWORD})(?= *[-+*/]?=(?!=)| in\b)",
        "x",
        "`{1}` is one of Python's own words, so it can't be a name. Choose another.",
    ),
    Repair(
        "space_in_a_name",
        rf"^( *(?:def \w+|(?:for )?{WORD}))(?:[ -]{WORD})+(?= *(?:=(?!=)|\(.*:$| in\b))",
        r"\1",
        "A name is one word, with no spaces or hyphens. Join its parts with `_`.",
    ),
    Repair(
        "for_without_in",
        r"\bfor\b.*:$",
        "for x in y:",
        "A loop has the form `for name in things:`, with a name, then `in`, then what to go "
        "through.",
    ),
    Repair(
        "slice_of_nothing",
        r"(?<![\w)\]\"])(?<![\w)\]] )\[|(?<=return )\[",
        "x[",
        "Square brackets with a `:` take a slice of something. Put its name in front, as in "
        "`things[1:]`.",
    ),
    Repair(
        "round_slice",
        rf"\b(?!(?:{FUNCTIONS})\b)(\w+)\(([^():]*:[^()]*)\)",
        r"\1[\2]",
        "A slice goes in square brackets: `things[2:4]`.",
    ),
    Repair(
        "text_without_quotes",
        r"(?<=[(+]) *([,!?.;]) *(?=[)+]|$)",
        '"s"',
        'Text needs quotes, also a single mark: `"{1}"`.',
    ),
    Repair(
        "value_missing",
        rf"({OPERATOR}|=|\.) *(?=[):\],]|$)",
        r"\1 x",
        "Something is missing after `{1}`.",
    ),
    Repair(
        "value_missing",
        r"(\b(?:and|or|if|elif|while) +)([=!<>]=|[<>])",
        r"\1 x \2",
        "`{2}` needs a value on its left too. Write each comparison in full, as in `a > 0 and a < "
        "9`.",
    ),
    Repair("extra_comma", r"(?<=[,(\[]) *,", "", "There is a comma here with no value before it."),
    Repair(
        "nothing_between",
        rf"({VALUE_END})(?: +|(?<=[)\]\"])|(?=\"))(?=({VALUE_START}))",
        r"\1 + ",
        "Two values stand side by side on this line. Python needs something between them: a "
        "comma, a sign such as `+`, or quotes around text.",
    ),
    Repair(
        "index_missing",
        r"(?<=[\w\]])\[ *\]",
        "[0]",
        "These square brackets are empty. Put an index in them, as in `things[0]`.",
    ),
    Repair(
        "value_missing",
        r"(?<=[(\[]) *for\b",
        "x for",
        "A comprehension starts with the value that it collects, as in `[n * 2 for n in numbers]`.",
    ),
    Repair(
        "text_without_quotes",
        r"\b[A-Za-z]+( [A-Za-z]+){2,}[?!.:]?",
        '"s"',
        "Python reads `{0}` as code. If it is text, put it in quotes. If it is a remark, put `#` "
        "before it.",
    ),
    Repair(
        "else_out_of_place",
        r"^( *)(else|elif)\b *(.*):",
        r"\1if (\3):",
        "This `{2}` has no `if` to belong to. It must start in the same column as its `if`, with "
        "only further indented lines between them.",
    ),
]


def _keyword_repairs(line: str) -> Iterator[Repair]:
    """A repair for each word of the line that is nearly one of Python's own."""
    for word in sorted(set(re.findall(WORD, line)) - set(FUNCTIONS.split("|"))):
        for meant in COMMON_KEYWORDS.split():
            scrambled = sorted(word.lower()) == sorted(meant)
            if scrambled or (
                len(word) > 1 and get_close_matches(word.lower(), [meant], cutoff=0.75)
            ):
                message = f"Python does not know `{word}` here. Its own word is `{meant}`."
                yield Repair("misspelled_keyword", rf"\b{word}\b", meant, message)


def repairs_of(line: str) -> Iterator[tuple[str, str, str]]:
    """Each way to repair this line: the cause's name, its words, and the repaired line."""
    for name, pattern, replacement, message in [*FOREIGN_HABITS, *_keyword_repairs(line), *SLIPS]:
        for match in re.finditer(pattern, line):
            words = message.format(match[0].strip(), *match.groups())
            yield (
                name,
                words,
                line[: match.start()] + match.expand(replacement) + line[match.end() :],
            )
            yield name, words, re.sub(pattern, replacement, line)  # The same slip, several times.
