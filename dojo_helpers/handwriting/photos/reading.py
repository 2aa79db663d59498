"""From the digits that were found to an answer, and the reasons to doubt it."""

from typing import Any

from dojo_helpers.handwriting.photos.digits import Found
from dojo_helpers.handwriting.photos.grouping import is_several
from dojo_helpers.handwriting.photos.mark import Mark
from dojo_helpers.handwriting.photos.pen_width import with_standard_pen
from dojo_helpers.handwriting.photos.shape_judge import judge_shapes
from dojo_helpers.handwriting.reader.default import default_model
from dojo_solutions.lessons.draw_a_digit import normalize
from dojo_solutions.steps import steps

UNREAD = "?"
SURE = 0.6  # Below this probability, the default model's answer is more often wrong than right.
SURE_IN_NUMBER = 0.8  # One wrong digit spoils a whole number, so each must be surer.
NO_DIGIT = 0.1  # A shape is no digit if the shape judge gives every digit less than this.
BOLD_ONE = 5  # A 1 that is less bold than this could be a crease, a shadow or a printed line.
TOUCHING = "Some digits touch, and could not be told apart. Write them with a gap between them."
UNSURE = "Some digits are not clear enough to be sure of. Write them upright, large and apart."
LEFT_OUT = "Some ink was left out, as it is not like the digits. The answer may be incomplete."
FAINT = "Only faint straight lines were found. They may be no writing at all."
NO_DIGITS = "There is ink, but no digit was found in it. Write large and upright, in good light."


def pixels_of(digit: Mark) -> list[int]:
    """The 784 pixels of a digit that was found, made as MNIST's were."""
    return normalize(with_standard_pen(digit.ink).tolist())


class Reading:
    """A picture's digits in reading order, with how clear each one is to the default model."""

    def __init__(self, found: Found) -> None:
        self.found, digits = found, [digit for line in found.lines for digit in line]
        self.images = [pixels_of(digit) for digit in steps(digits, "Redrawing digits")]
        self.tangled = [is_several(digit) for digit in digits]
        chances: list[float] = default_model().confidence(self.images).tolist() if digits else []
        self.unclear = [
            chance < SURE or verdict.digit < NO_DIGIT
            for chance, verdict in zip(chances, judge_shapes(digit.ink for digit in digits))
        ]
        is_shaky = len(digits) > 1 and min(chances) < SURE_IN_NUMBER
        self.doubts: list[str] = []
        if any(self.tangled):
            self.doubts.append(TOUCHING)
        elif any(self.unclear) or is_shaky:
            self.doubts.append(UNSURE)
        elif found.boldness < BOLD_ONE and all(default_model().predict(self.images) == 1):
            self.doubts.append(FAINT)
        if found.left_out:
            self.doubts.append(LEFT_OUT if digits else NO_DIGITS)

    def answers(self, model: Any, guess: bool = False) -> list[str]:
        """The model's answer for each digit, or `?`. With `guess`, unclear digits get one too."""
        copies = [list(image) for image in self.images]  # A learner's model may change them.
        answers = (
            model.predict(copies) if copies and hasattr(model, "predict") else map(model, copies)
        )
        return [
            UNREAD if tangled or (unclear and not guess) else str(answer)
            for answer, tangled, unclear in zip(answers, self.tangled, self.unclear)
        ]

    def text(self, answers: list[str]) -> str:
        """The answers with a space between numbers. Ink with no digit is `?`, and no ink is ""."""
        remaining = iter(answers)
        numbers = ["".join(next(remaining) for _ in line) for line in self.found.lines]
        return " ".join(numbers) or (UNREAD if self.found.left_out else "")
