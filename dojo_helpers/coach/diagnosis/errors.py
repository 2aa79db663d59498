"""Python's exceptions in plain words, at the attendee's own line."""

import builtins
import linecache
import re
import traceback
from difflib import get_close_matches
from types import FrameType

from dojo_helpers.coach.running.live_code import LOADED, is_theirs
from dojo_helpers.coach.running.values import cut

Cause = tuple[str, str]  # A mistake's name, and its message.

# The first pattern found in "ErrorType: message" wins. Its groups fill the {} of the message.
PLAIN_WORDS = [
    (
        r"RecursionError",
        "runaway_recursion",
        "The function calls itself, again and again, and never stops. "
        "Look for its own name inside it.",
    ),
    (
        r"NameError: name '(true|false|null|TRUE|FALSE|NULL|Math|console|System|this)'",
        "other_language",
        "`{}` comes from another language. Python writes `True`, `False`, `None`, `math`, "
        "`print` and `self`.",
    ),
    (
        r"NameError: name '(math|np|numpy|pd|pandas|csv|sqrt|namedtuple|Counter|reduce)'",
        "missing_import",
        "`{}` has to be imported before you can use it. Put the import above your function.",
    ),
    (
        r"NameError: name '(mean|average|AVERAGE|length|nrow|ncol)'",
        "unknown_name",
        "Python has no `{}` of its own. It has `len(things)` and `sum(things)`.",
    ),
    (
        r"NameError: name '(\w+)'",
        "unknown_name",
        "Python does not know the name `{}`. Check its spelling, or run the cell that makes it.",
    ),
    (
        r"UnboundLocalError: .*?'(\w+)'",
        "no_starting_value",
        "`{}` is used before it has a value. Give it one inside the function, before this line.",
    ),
    (
        r"'ellipsis'",
        "dots_left",
        "Three dots `...` are still in the cell. They mark a place where your code goes.",
    ),
    (
        r"namedtuple\(\)|field names must",
        "record_design",
        "`namedtuple` takes two things: a name in quotes, and one list of field names in quotes.",
    ),
    (
        r"_tuplegetter",
        "field_of_the_form",
        "You read a field of the empty form, such as `Example`. Read it from one filled-in record, "
        "such as your loop variable.",
    ),
    (
        r"'(?:builtin_function_or_method|method)'",
        "missing_call_brackets",
        "A function is named but not called. A call needs round brackets, as in `text.upper()`.",
    ),
    (
        r"'NoneType'",
        "value_is_none",
        "A value here is `None`, which means nothing. It comes from a function with no `return`, "
        "or from a method such as `append` or `sort`, which changes a list and returns nothing.",
    ),
    (
        r"has no attribute '(length|size|push|add|forEach|map|substring|slice|toString|equals)'",
        "other_language",
        "Python has no `.{}` for this value. It writes `len(things)`, `things.append(thing)`, "
        "`things[1:3]`, `a == b` and `for thing in things:`.",
    ),
    (
        r"AttributeError: module '(\w+)' has no attribute '(\w+)'",
        "no_such_attribute",
        "`{}` has nothing called `{}`. Check the spelling, or write the step in plain Python.",
    ),
    (
        r"AttributeError: '(\w+)' (?:object )?has no attribute '(\w+)'",
        "no_such_attribute",
        "This value is of the kind `{}`, which has no `.{}`. Check the spelling, and print the "
        "value to see whether it is the one that you meant.",
    ),
    (
        r"'([\w.]+)' object is not callable",
        "not_a_function",
        "Round brackets call a function, but this value is of the kind `{}`. To pick an item, use "
        "square brackets. To multiply, write `*`. After `.shape`, write no brackets.",
    ),
    (
        r"'([\w.]+)' object is not subscriptable",
        "not_a_list",
        "Square brackets pick an item from a list, but this value is of the kind `{}`.",
    ),
    (
        r"cannot unpack|values to unpack",
        "wrong_unpacking",
        "The number of names on the left is not the number of values in each item. "
        "To take one item from each of two lists, use `zip`.",
    ),
    (
        r"'([\w.]+)' (?:object )?is not iterable|object of type '([\w.]+)' has no len",
        "not_iterable",
        "This needs many values, such as a list, but it got one `{}`. "
        "Check each argument on this line. A loop that counts needs `range(number)`.",
    ),
    (
        r"'(?:list|tuple)' object cannot be interpreted as an integer",
        "range_of_list",
        "A number is needed here, not a list. Write `for thing in things:` to get the items, or "
        "`range(len(things))` to get their positions.",
    ),
    (
        r"indices must be integers|only integers, slices|cannot be interpreted as an integer",
        "position_not_integer",
        "A position must be a whole number. `for thing in things:` gives the items themselves, "
        "not their positions; and `/` gives a fraction, where `//` gives a whole number.",
    ),
    (
        r"too many indices|invalid index to scalar",
        "too_many_indexes",
        "There are more indexes here than the array has axes. Print its `.shape`.",
    ),
    (
        r"boolean index did not match",
        "mask_does_not_fit",
        "A mask needs one `True` or `False` for each item that it picks from. Print both shapes.",
    ),
    (
        r"IndexError",
        "index_out_of_range",
        "This position does not exist. Positions start at 0, so the last is `len(things) - 1`. "
        "An empty list has none: it grows with `append`.",
    ),
    (
        r"for .+: '(\w+)' and '(\w+)'|instances of '(\w+)' and '(\w+)'"
        r'|concatenate (\w+) \(not "(\w+)"',
        "mixed_types",
        "Python can't do this with one `{}` and one `{}`. Print both values. "
        "Did you mean one item of a list, or a number in place of a string?",
    ),
    (
        r"invalid literal for int|could not convert string",
        "not_a_number",
        "This string is not one number, so it can't be turned into one. Print it to see why.",
    ),
    (
        r"positional argument|keyword argument|expected .*argument|takes .*argument",
        "wrong_arguments",
        "This call does not give the function the values that it takes. "
        "Check how many there are, and their order.",
    ),
    (
        r"broadcast|mismatch in its core dimension|not aligned|cannot reshape|AxisError",
        "shape_mismatch",
        "The shapes of these arrays do not fit. Print the `.shape` of each.",
    ),
    (
        r"truth value of an? (?:array|Series)",
        "array_as_condition",
        "Comparing an array gives one answer for each item, but here Python needs a single one.",
    ),
    (r"as a data type", "shape_not_a_tuple", "A shape has its own brackets: `np.zeros((2, 3))`."),
    (r"ZeroDivisionError", "divides_by_zero", "The number that you divide by is 0 here."),
    (r"KeyError: (.*)", "missing_key", "There is no key or column called `{}` here."),
    (r"FileNotFoundError", "file_not_found", "There is no such file. Open the path you are given."),
    (r"invalid mode", "not_a_mode", "To give `open` an encoding, put `encoding=` before it."),
    (r"closed file", "closed_file", "The file closes when `with` ends. Read it inside the block."),
    (r"MemoryError", "huge_result", "This needs more memory than the computer has."),
]


def their_line(error: BaseException) -> tuple[FrameType | None, str]:
    """The last of the attendee's own lines that ran: in this notebook, if there is one."""
    steps = reversed(list(traceback.walk_tb(error.__traceback__)))
    for frame, number in sorted(steps, key=lambda s: s[0].f_code.co_filename.startswith(LOADED)):
        if is_theirs(frame.f_globals):
            return frame, linecache.getline(frame.f_code.co_filename, number).strip()
    return None, ""


def headline(error: BaseException) -> str:
    return cut(f"{type(error).__name__}: {error}".splitlines()[0])


def shadowed_builtin(error: BaseException) -> Cause | None:
    frame, line = their_line(error)
    if not frame:
        return None
    called = re.search("not callable|UnboundLocalError", headline(error))
    for name in re.findall(r"(?<![\w.])(\w+)\(", line):
        local = name in frame.f_code.co_varnames
        value = frame.f_globals.get(name, len)
        theirs = getattr(value, "__module__", "") == "__main__" and f"{name}()" in str(error)
        if hasattr(builtins, name) and (theirs or (called and (local or not callable(value)))):
            cure = "." if local else f", and run `del {name}` in a cell."
            return "shadowed_builtin", (
                f"You use the name `{name}` for something of yours, which hides Python's own "
                f"`{name}`. Give yours another name{cure}"
            )
    return None


def explain(error: BaseException) -> Cause | None:
    for pattern, name, message in PLAIN_WORDS:
        if match := re.search(pattern, headline(error)):
            message = message.format(*filter(None, match.groups()))
            frame, line = their_line(error)
            if name == "unknown_name" and frame:
                known = {*frame.f_locals, *frame.f_globals, *dir(builtins)} - {"ready", "hint"}
                near = get_close_matches(match[1].lower(), known, n=1, cutoff=0.75)
                message += f" Did you mean `{near[0]}`?" if near else ""
            if name == "no_starting_value" and f" {match[1]}(" in f" {line}":
                return "hidden_function", (
                    f"You use the name `{match[1]}` for a variable, which hides the `{match[1]}` "
                    "that you call. Give the variable another name."
                )
            return name, message
    return None
