"""A cause is named only where it is the cause of the failure shown."""

import pytest

from dojo_helpers.coach.diagnosis.rules import slip_in

SETUP = 'import math, numpy as np\ndistance = reuse("distance")'
PAIRS = "for x, y in zip(a, b):"
GAPS = "gaps = ((queries[:, None] * 1.0 - examples) ** 2).sum(axis=2)"


def function(head, *lines):
    return "\n    ".join([f"def {head}:", *lines])


def checked(notebook, head, *lines):
    notebook.run(SETUP)
    return notebook.check(head.partition("(")[0], function(head, *lines))


@pytest.mark.parametrize(
    ("mistake", "head", "lines"),
    [
        ("absolute_differences", "distance(b, a)", ["return sum(abs(np.subtract(a, b)))"]),
        (
            "farthest_not_nearest",
            "classify(pixels, examples)",
            [
                "examples.sort(key=lambda e: distance(pixels, e.pixels))",
                "return examples[-1].label",
            ],
        ),
        (
            "farthest_not_nearest",
            "classify(pixels, examples)",
            [
                "ds = [distance(pixels, e.pixels) for e in examples]",
                "i = 0",
                "for d in ds:",
                "    if d == max(ds): return examples[i].label",
                "    i += 1",
            ],
        ),
        (
            "number_added_to_a_list",
            "distance(a, b)",
            ["squares = []", PAIRS, "    squares += (x - y) ** 2", "return sum(squares)"],
        ),
        (
            "changes_argument",
            "split_columns(lines)",
            [
                "rows = []",
                "for turn in range(len(lines)):",
                "    rows.append(lines.pop(0).split(','))",
                "return rows",
            ],
        ),
        (
            "result_left_behind",
            "chunks_of(rows, size)",
            [
                "out = []",
                "for n in range(0, len(rows), size):",
                "    out.append(rows[n : n + size])",
                "return rows",
            ],
        ),
        ("wrong_shape", "squared_distances(queries, examples)", [GAPS, "return gaps[..., None]"]),
        ("wrong_shape", "distance(a, b)", ["return np.array([math.dist(a, b)])"]),
        ("one_step_away", "squared_distances(queries, examples)", [GAPS, "return gaps**0.5"]),
        ("items_left_out", "distance(a, b)", ["return math.dist(a[:1], b[:1])"]),
        ("needs_one_number", "distance(a, b)", ["return math.exp(np.subtract(a, b))"]),
        ("nothing_to_choose_from", "distance(a, b)", ["return max(a[9:] + b[9:])"]),
        ("cannot_be_changed", "distance(a, b)", ["pair = (a, b)", "pair[0] = 1", "return 1"]),
        ("log_of_zero", "distance(a, b)", ["return math.log(a[0] * b[0])"]),
        ("negative_root", "distance(a, b)", ["return math.sqrt(-1 - a[0] * b[0])"]),
        ("not_iterable", "distance(a, b)", ["return a in len(b)"]),
        (None, "distance(a, b)", ["while a:", "    return 7 * a[0] + b[0]"]),
        (
            None,
            "distance(a, b)",
            ["n = 0", "for _i in range(len(a)):", " n += a[n % 1]", "return n + b[0]"],
        ),
        # A slip on a line that did not run, or that does no harm, is not the cause.
        (None, "distance(a, b)", ["if not a:", "    return a ^ 2", "return 7 * a[0] + b[0]"]),
        (None, "distance(a, b)", ["len(a)", "return len(a) * 7 + b[0]"]),
        (None, "distance(a, b)", ["a.sort(reverse=True)", "return 7 * a[0] + b[0]"]),
    ],
)
def test_the_cause_fits_the_failure(notebook, mistake, head, lines):
    result = checked(notebook, head, *lines)
    assert (result.status, result.mistake) == ("failed", mistake), result


def test_an_order_of_parameters_that_does_not_matter_is_not_blamed(notebook):
    line = "return 100 * np.mean(np.equal(predictions, labels))"
    assert "percentage" in checked(notebook, "fraction_correct(predictions, labels)", line).text


def test_numpys_max_in_place_of_pythons_is_named(notebook):
    notebook.run("from numpy import *")
    result = checked(notebook, "distance(a, b)", "return max(a[1], b[0])")
    assert result.mistake == "replaced_by_numpy"


def test_a_total_for_each_pixel_is_no_slip_but_one_for_all_of_them_is(notebook):
    start = ["new = []", "for x in pixels:", "    total = 0", "    total += 2 * x"]
    cap = ["    if total > 255:", "        total = 255", "    new.append(total)", "return new"]
    notebook.run(function("thicker(pixels)", *start, *cap))
    notebook.run(function("ink(pixels)", *start, "return total"))
    assert slip_in(notebook.value("thicker")) is None
    assert slip_in(notebook.value("ink")).name == "restarted_in_loop"
