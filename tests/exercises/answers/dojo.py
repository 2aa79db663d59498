"""Lessons 00 to 08: right answers in other styles, and slips that the general rules name."""

SETUP = """
import csv, math, numpy as np
from collections import namedtuple
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.lessons.classifier import classify, distance
"""

RIGHT = {
    "greet": ['def greet(who):\n    return f"Hello, {who}!"'],
    "read_lines": [
        "def read_lines(path):\n    return open(path).readlines()",
        'def read_lines(path):\n    return path.read_text().strip().split("\\n")',
        "def read_lines(path):\n    return tuple(path.read_text().splitlines())",
    ],
    "split_columns": [
        "def split_columns(lines):\n    return list(csv.reader(lines))",
        "def split_columns(lines):\n    return [tuple(line.split(',')) for line in lines]",
    ],
    "drop_header": [
        "def drop_header(rows):\n    return [row for row in rows if row != rows[0]]",
        "def drop_header(rows):\n    return [row for row in rows if row[0].isdigit()]",
        "def drop_header(rows):\n    rest = rows.copy()\n    rest.pop(0)\n    return rest",
    ],
    "parse_ints": ["def parse_ints(rows):\n    return np.array(rows).astype(int)"],
    "to_examples": [
        "def to_examples(rows):\n    return [Example(n, rest) for n, *rest in rows]",
        """
        from dataclasses import make_dataclass
        Record = make_dataclass("Record", ["label", "pixels"])
        def to_examples(rows):
            return [Record(row[0], tuple(row[1:])) for row in rows]
        """,
    ],
    "distance": [
        "distance = math.dist",
        "def distance(a, b):\n    ...\n    return sum((a[i] - b[i]) ** 2 for i in range(len(a)))",
    ],
    "classify": [
        """
        def classify(pixels, examples):
            distances = [distance(pixels, example.pixels) for example in examples]
            return examples[distances.index(min(distances))].label
        """
    ],
    "train": ["def train(examples):\n    return lambda pixels: classify(pixels, examples)"],
    "accuracy": ["accuracy = lambda f, xs: np.mean([f(pixels) == label for label, pixels in xs])"],
}


def body(head, *lines):
    return "\n    ".join([f"def {head}:", *lines])


def split_columns(*lines):
    return body("split_columns(lines)", "rows = []", *lines, "return rows")


def distance(*lines):
    return body("distance(a, b)", "total = 0", *lines, "return math.sqrt(total)")


WRONG = {
    "greet": [
        ("value_in_def_line", 'def greet("Ada"):\n    return "Hello, Ada!"'),
        ("dots_left", body("greet(name)", '...return "Hello, " + name + "!"')),
        ("parameter_overwritten", body("greet(name)", 'name = "Ada"', 'return "Hello, " + name')),
        ("blank_left", body("greet(name)", 'return "Hello, " + ____ + "!"')),
        ("missing_f", body("greet(name)", 'return "Hello, {name}!"')),
        ("parameter_in_quotes", body("greet(name)", 'return "Hello, name!"')),
    ],
    "split_columns": [
        ("dots_left", split_columns("for line in lines:", "    ...")),
        ("nothing_collected", split_columns("for line in lines:", "    row = line.split(',')")),
        ("result_thrown_away", split_columns("for line in lines:", "    line.split(',')")),
        ("value_is_none", split_columns("for it in lines:", "    rows = rows.append(it.split())")),
        ("loop_variable_unused", split_columns("for i in range(len(lines)):", " rows += lines[0]")),
        ("item_used_as_index", split_columns("for i in lines:", "    rows.append(lines[i])")),
        ("index_used_as_item", split_columns("for i in range(len(lines)):", " rows += i.split()")),
        ("method_used_as_a_function", split_columns("for it in lines:", " rows += split(it)")),
        (
            "result_left_behind",
            body(
                "split_columns(lines)",
                "rows = []",
                "for it in lines: rows.append(it.split(','))",
                "return it",
            ),
        ),
        ("lazy_result", body("split_columns(lines)", "return (it.split(',') for it in lines)")),
    ],
    "drop_header": [
        ("ignores_argument", body("drop_header(rows)", "return digit_table[1:]")),
        ("next_of_a_list", body("drop_header(rows)", "next(rows)", "return rows")),
        ("extra_brackets", body("drop_header(rows)", "return [rows[1:]]")),
    ],
    "parse_ints": [
        ("loops_in_the_wrong_order", "parse_ints = lambda t: [int(x) for x in r for r in t]"),
        (
            "changes_argument",
            """
            def parse_ints(rows):
                new = rows.copy()
                for row in new:
                    for i in range(len(row)):
                        row[i] = int(row[i])
                return new
            """,
        ),
        (
            "loop_variable_assigned",
            body(
                "parse_ints(rows)", "for row in rows:", " for x in row: x = int(x)", "return rows"
            ),
        ),
    ],
    "to_examples": [
        (
            "wrong_field_name",
            body("to_examples(rows)", "return [Example(name=r[0], scores=r[1:]) for r in rows]"),
        ),
        (
            "record_design",
            'Example = namedtuple("Example", [label, pixels])\n'
            'def to_examples(rows): return rows\ncheck("to_examples")',
        ),
    ],
    "distance": [
        ("loop_variable_unused", distance("for x, y in zip(a, b):", "    total += (a - b) ** 2")),
        ("caret_is_not_power", distance("for x, y in zip(a, b):", "    total += (x - y) ^ 2")),
        ("plus_after_equals", distance("for x, y in zip(a, b):", "    total =+ (x - y) ** 2")),
        ("restarted_in_loop", distance("for x, y in zip(a, b):", " total = 0", " total += x * y")),
        ("return_in_loop", distance("for x, y in zip(a, b):", "    return abs(x - y)")),
        ("fixed_size", distance("for i in range(784):", "    total += (a[i] - b[i]) ** 2")),
        ("one_past_the_end", distance("for i in range(len(a) + 1):", "    total += a[i] - b[i]")),
        ("items_left_out", distance("for i in range(1, len(a)):", " total += (a[i] - b[i]) ** 2")),
        ("one_step_away", body("distance(a, b)", "return round(math.dist(a, b), 2)")),
        ("number_as_text", body("distance(a, b)", "return str(math.dist(a, b))")),
    ],
    "classify": [
        ("parameters_swapped", body("classify(examples, pixels)", "return examples[0].label")),
        (
            "never_updated",
            """
            def classify(pixels, examples):
                best = 0
                label = -1
                for example in examples:
                    if distance(pixels, example.pixels) < best:
                        label = example.label
                return label
            """,
        ),
    ],
    "train": [
        (
            "return_in_inner_function",
            body("train(e)", "def model(p):", "    return classify(p, e)", "    return model"),
        ),
        ("nothing_returned", body("train(e)", "def model(p):", " classify(p, e)", "return model")),
    ],
    "accuracy": [
        (
            "whole_lists_compared",
            body(
                "accuracy(model, examples)",
                "guesses = [model(example.pixels) for example in examples]",
                "return sum(guesses == [example.label for example in examples]) / len(examples)",
            ),
        ),
    ],
}
