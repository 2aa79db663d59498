"""Made-up data and small tests that the lessons' cases share."""

from typing import Any

REAL_LENGTH = 5010  # A little over the training file's, so that any limit on the length shows.
LONG = "This case is as long as the real data."


def would_wrap(value: Any) -> bool:
    """Whether this is a NumPy value whose type is too small to hold a squared difference."""
    return str(getattr(value, "dtype", "")).startswith(("uint", "int8", "int16"))


def flat(value: Any) -> list[Any]:
    """Everything in nested lists, in order."""
    return [leaf for item in value for leaf in flat(item)] if isinstance(value, list) else [value]


def made_up_pixels(seed: int, length: int = 784) -> list[int]:
    """Values from 0 to 255, the same each time."""
    return [(seed * 89 + n * (n + seed) * 37 + n // 3) % 256 for n in range(length)]


def made_up_rows(count: int) -> list[list[int]]:
    """Rows as long as the real ones: a label, then 784 pixels."""
    return [[(3 * n + 4) % 10, *made_up_pixels(n + 1)] for n in range(count)]


def long_rows() -> list[list[int]]:
    """As many rows as the real file has, each a label and two pixels under 200."""
    return [[n % 10, n % 200, n // 200] for n in range(REAL_LENGTH)]


def as_lists(value: Any) -> Any:
    """Tuples and arrays as lists, as the check sees them."""
    if isinstance(value := value.tolist() if hasattr(value, "tolist") else value, list | tuple):
        return [item if isinstance(item, str) else as_lists(item) for item in value]
    return value


def as_strings(rows: list[list[int]]) -> list[list[str]]:
    return [[str(number) for number in row] for row in rows]


HEADER = ["label", *(f"pixel{n}" for n in range(784))]


def all_are(kind: type, value: Any) -> bool:
    """Whether `value` is a list that holds this kind of thing, and nothing else."""
    return isinstance(value, list) and bool(value) and all(isinstance(v, kind) for v in value)
