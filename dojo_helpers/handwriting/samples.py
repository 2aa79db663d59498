"""Made-up drawings that the pad offers to someone who can't draw with a pointer."""

from dojo_helpers.handwriting.labels import Label

# Strokes are parted by "|", and points by spaces. The pad is 28 of these units wide.
SAMPLES: dict[Label, str] = {
    3: "9,7 13,5 17,6 18,9 16,12 12,13 17,14 19,18 17,22 13,23 9,21",
    7: "8,6 20,6 16,14 12,23",
    2: "9,9 11,6 15,5 18,7 18,11 14,17 8,22 20,22",
    5: "19,5 10,5 9,13 14,12 18,14 19,18 17,22 13,23 9,21",
    0: "14,5 10,7 8,14 10,21 14,23 18,21 20,14 18,7 14,5",
    8: "14,13 10,10 10,7 14,5 18,7 18,10 14,13 9,17 10,21 14,23 18,21 19,17 14,13",
    4: "11,5 8,16 21,16 | 17,6 17,23",
    1: "15,5 13,23",
    9: "18,8 14,5 10,7 9,11 13,14 18,11 18,7 18,15 16,23",
    6: "17,5 12,9 9,16 10,21 14,23 18,21 19,17 15,14 10,17",
    "cat": "7,12 7,4 12,9 16,9 21,4 21,12 22,16 19,21 14,22 9,21 6,16 7,12 | 11,13 | 17,13"
    " | 13,16 15,16 | 11,16 1,14 | 11,18 1,20 | 17,16 27,14 | 17,18 27,20",
    "fish": "25,9 19,15 14,19 8,19 3,14 8,9 14,9 19,13 25,19 25,9 | 8,13",
    "apple": "14,10 10,8 6,10 4,15 6,21 11,24 17,24 22,21 24,15 22,10 18,8 14,10 15,3",
    "diamond": "8,6 20,6 25,11 14,24 3,11 8,6 | 3,11 25,11",
    "rainbow": "3,20 5,13 10,9 18,9 23,13 25,20 | 7,20 9,15 14,12 19,15 21,20",
}


def samples_of(labels: list[Label]) -> list[dict[str, object]]:
    """The label and the strokes of each sample that has one of these labels."""
    return [
        {"label": str(label), "strokes": [_points(stroke) for stroke in text.split("|")]}
        for label, text in SAMPLES.items()
        if label in labels
    ]


def _points(stroke: str) -> list[list[int]]:
    return [[10 * int(number) for number in point.split(",")] for point in stroke.split()]
