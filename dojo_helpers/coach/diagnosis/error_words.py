"""Python's commonest exceptions, each with a name and plain words."""

# The first pattern found in "ErrorType: message ¶the function that was called" wins. Its groups
# fill the {} of the message. The words say what the error means, and guess at nothing.
# Where Python's versions word an error differently, the pattern has each wording.
PLAIN_WORDS = [
    (
        r"RecursionError",
        "runaway_recursion",
        "The function calls itself, again and again, and never stops. "
        "Look for its own name inside it.",
    ),
    (
        r"NameError: name '(_+)'",
        "blank_left",
        "`{}` is a blank from a hint. Put your own code in its place.",
    ),
    (r"NameError: name '(true|TRUE)'", "other_language", "Write `True`, with a capital T."),
    (r"NameError: name '(false|FALSE)'", "other_language", "Write `False`, with a capital F."),
    (
        r"NameError: name '(null|NULL|Math|console|System|this)'",
        "other_language",
        "`{}` comes from another language. Python writes `None`, `math`, `print` and `self`.",
    ),
    (
        r"NameError: name '(math|np|numpy|pd|pandas|csv|namedtuple|Counter|reduce)'",
        "missing_import",
        "`{}` has to be imported before you can use it. Put the import above your function.",
    ),
    (
        r"NameError: name '(sqrt|inf)'",
        "lives_in_math",
        "Python keeps this in its `math` module. Write `math.{}`, with `import math` above.",
    ),
    (
        r"NameError: name '(split|splitlines|strip|append|read|readlines)'",
        "method_used_as_a_function",
        "`{0}` goes after its value, with a dot, as in `thing.{0}(...)`.",
    ),
    (
        r"NameError: name '(mean|average|AVERAGE|length|nrow|ncol)'",
        "unknown_name",
        "Python has no `{}` of its own. It has `len(things)` and `sum(things)`.",
    ),
    (
        r"NameError: name '(\w+)'",
        "unknown_name",
        "Python does not know the name `{}`. Is it misspelled, copied from another function, "
        "or used before a line gives it a value?",
    ),
    (
        r"UnboundLocalError: .*?'(\w+)'",
        "no_starting_value",
        "`{}` is used before it has a value: in this call, no line has given it one yet.",
    ),
    (
        r"'ellipsis'",
        "dots_left",
        "Three dots `...` are still in the cell. They mark a place where your code goes.",
    ),
    (
        r"(\w+)\.__new__\(\) got an unexpected keyword argument '(\w+)'",
        "wrong_field_name",
        "`{}` has no field called `{}`. Use the field names from the line that defines it.",
    ),
    (
        r"(\w+)\.__new__\(\) (?:takes|missing)",
        "wrong_field_count",
        "`{}` takes exactly one value for each of its fields. A list counts as one value.",
    ),
    (
        r"'(\w+)' object is not an iterator",
        "next_of_a_list",
        "`next` works on an open file, but not on a `{}`. Pick items with an index or a slice.",
    ),
    (
        r"'bool' object is not iterable ¶sum",
        "whole_lists_compared",
        "`==` between two lists, or two single values, gives one `True` or `False`, and there is "
        "nothing to add up. Compare pair by pair in a loop, and count.",
    ),
    (
        r"append\(\) takes (?:exactly one|no keyword)",
        "append_takes_one",
        "`append` adds one item. Put the values together first, in one list or record.",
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
        "On this line or above it, a function is named but not called. A call needs "
        "parentheses, as in `text.upper()`.",
    ),
    (
        r"'NoneType'",
        "value_is_none",
        "A value here is `None`, which means nothing. It comes from a function with no `return`, "
        "or from `append`, `sort` or `shuffle`, which change a list and return nothing.",
    ),
    (
        r"has no attribute '(length|size|push|add|forEach|map|substring|slice|toString|equals)'",
        "other_language",
        "Python has no `.{}` for this value. It writes `len(things)`, `things.append(thing)`, "
        "`things[1:3]`, `a == b` and `for thing in things:`.",
    ),
    (
        r"'list' object has no attribute '(label|pixels)'",
        "field_of_a_list",
        "A list has no `.{}`: only one example has. Is this the whole list of examples, or "
        "something that is a list of pixels already?",
    ),
    (
        r"can't set attribute",
        "record_changed",
        "A record can't be changed once it is made. Give it all its values when you make it.",
    ),
    (
        r"AttributeError: module '(\w+)' has no attribute '(\w+)'",
        "no_such_attribute",
        "`{}` has nothing called `{}`. Check the spelling, or write the step in plain Python.",
    ),
    (
        r"AttributeError: '([\w.]+)' (?:object )?has no attribute '(\w+)'",
        "no_such_attribute",
        "This value is of the kind `{}`, which has no `.{}`. Check the spelling, and print the "
        "value to see whether it is the one that you meant.",
    ),
    (
        r"'([\w.]+)' object is not callable",
        "not_a_function",
        "Parentheses call a function, but this value is of the kind `{}`. To pick an item, use "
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
        "This line shares one item out among several names, and the item does not hold exactly "
        "one value for each name.",
    ),
    (
        r"'([\w.]+)' (?:object )?is not (?:iterable|a container)|of type '([\w.]+)' has no len",
        "not_iterable",
        "This line needs many values, such as a list, at a place where it gets one `{}`.",
    ),
    (
        r"'(tuple|str)' object does(?: not|n't) support item",
        "cannot_be_changed",
        "A `{}` can't be changed once it is made. Make a new one, or work with a list.",
    ),
    (
        r"(min|max)\(\) (?:arg is an empty|iterable argument is empty)|(argm..) of an empty"
        r"|zero-size array to reduction operation (min|max)",
        "nothing_to_choose_from",
        "`{}` needs at least one value to choose from, and here it gets none.",
    ),
    (
        r"ValueError: .*not in (list|tuple)",
        "item_not_found",
        "This looks for an item that is equal to the given value, and the {} holds none.",
    ),
    (
        r"unhashable type: '([\w.]+)'",
        "not_a_key",
        "A `{}` can't be the key of a dictionary, or an item of a set. A number or a tuple can.",
    ),
    (
        r"can't multiply sequence|bad operand type for .*'list'",
        "arithmetic_on_a_list",
        "This calculates with a whole list or string. Take one number at a time, or use an array.",
    ),
    (
        r"Cannot cast ufunc",
        "dtype_too_narrow",
        "`+=` and its kin keep an array's dtype, and this result does not fit that dtype.",
    ),
    (
        r"inhomogeneous shape",
        "rows_differ_in_length",
        "All rows of an array must have the same length, and these do not.",
    ),
    (
        r"'(?:list|tuple)' object cannot be interpreted as an integer",
        "range_of_list",
        "A number is needed here, not a list. For a loop, write `for thing in things:`, or "
        "`range(len(things))` to get the indexes.",
    ),
    (
        r"indices must be integers|only integers, slices|cannot be interpreted as an integer",
        "position_not_integer",
        "This needs a whole number, such as an index, and it gets another kind of value.",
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
        "This index does not exist. Indexes start at 0, so the last is `len(things) - 1`, "
        "and an empty list has none.",
    ),
    (
        r"for .+: '(\w+)' and '(\w+)'|instances of '(\w+)' and '(\w+)'"
        r'|concatenate (\w+) \(not "(\w+)"',
        "mixed_types",
        "Python can't do this with one `{}` and one `{}`. Look at the values on both sides.",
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
    (
        r"must be real number, not (?:list|generator)|arrays can be converted to Python scalars",
        "needs_one_number",
        "This needs one number, and it gets many. The functions of `math` take one at a time. "
        "Those of NumPy, such as `np.exp`, take whole arrays.",
    ),
    (
        r"(?:math domain error|expected a nonnegative input).* ¶sqrt",
        "negative_root",
        "The number here is negative, so it has no square root.",
    ),
    (
        r"(?:math domain error|expected a positive input).* ¶log",
        "log_of_zero",
        "Only a number above 0 has a logarithm, and this one is 0 or negative.",
    ),
    (r"OverflowError: math range", "too_large", "The result is too large for a float to hold."),
    (r"ZeroDivisionError", "divides_by_zero", "The number that you divide by is 0 here."),
    (r"KeyError: ([^¶]*[^¶ ])", "missing_key", "There is no key or column called `{}` here."),
    (r"FileNotFoundError", "file_not_found", "There is no such file. Open the path you are given."),
    (r"invalid mode", "not_a_mode", "To give `open` an encoding, put `encoding=` before it."),
    (r"closed file", "closed_file", "The file closes when `with` ends. Read it inside the block."),
    (r"MemoryError", "huge_result", "This needs more memory than the computer has."),
]
