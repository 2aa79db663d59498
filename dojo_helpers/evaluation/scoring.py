"""`evaluate`: the one harness that scores every model."""

from contextlib import suppress
from time import perf_counter
from typing import Any

import numpy as np

from dojo_helpers.data.mnist import TRAINING, VALIDATION
from dojo_helpers.evaluation.examples import Labeled, dojo_set, python_label
from dojo_helpers.evaluation.model_kinds import check_model, is_fitted, is_predictions, name_of
from dojo_helpers.evaluation.report import Report
from dojo_helpers.evaluation.scores import record
from dojo_solutions.inputs import column_names, in_column_order, require_k
from dojo_solutions.pixel_style import pixel_style, require_same_style
from dojo_solutions.steps import Waiting

FIRST_BATCH = 4
BATCH_SECONDS = 1.5


def evaluate(
    model: Any,
    examples: Any = None,
    *,
    train: Any = None,
    name: str | None = None,
    heading: str | None = None,
    seconds: float | None = None,
) -> Report:
    """Score a model, show the report, and add it to the scoreboard under `name`.

    `model` is a function of pixels, anything with `predict`, or a list of finished predictions
    (and then `seconds` may say how long they took).
    `examples` is a list of examples or a pair (X, y); by default, the 500 validation digits.
    `heading` is what the scoreboard calls those examples.
    `train` is what to fit the model on, or what a function has learned from. Without it,
    only a model that is not fitted yet is fitted, on the dojo's 5,000 training digits,
    and only if the examples are digits too.
    Only a model that is fitted here gets a rank, and a forecast for new examples.
    """
    if not is_predictions(model):
        check_model(model)
    if seconds is not None and not (is_predictions(model) and 0 <= seconds < np.inf):
        raise ValueError("`seconds` is how long a list of predictions took: a number from 0 up.")
    run, remarks = _Run(model, seconds or 0.0), []
    can_fit = hasattr(model, "fit") and hasattr(model, "predict")
    with Waiting() as line:
        line.say("Getting ready...", now=True)
        scored = dojo_set(VALIDATION) if examples is None else Labeled(examples, "examples")
        learned = None if train is None else Labeled(train, "train")
        if can_fit and not learned and not is_fitted(model, scored.copy_for(model, slice(1))):
            if not scored.could_be_digits:
                raise ValueError("This model is not fitted yet. Add `train=(X, y)`.")
            learned = dojo_set(TRAINING)
            remarks.append("That includes learning from the 5,000 training digits.")
        if learned:
            scored = _matched(scored, learned, getattr(model, "any_scale", False))
        with suppress(KeyboardInterrupt):
            if can_fit and learned:
                run.fit(learned, line)
            line.say("")
            run.predict(scored)
        line.say("Writing the report...", now=len((learned or scored).labels) > 5000)
        name = name_of(model) if name is None else str(name)
        vouched = can_fit and learned is not None
        report = Report(name, scored, run.guesses, run.seconds, learned, vouched, remarks)
        record(report, heading)
    report.show()
    return report


def _matched(scored: Labeled, learned: Labeled, any_scale: bool) -> Labeled:
    """The examples to score, with their columns in the training order. Refuses unlike ones."""
    frame = in_column_order(scored.frame, column_names(learned.frame), "`examples`")
    if frame is not scored.frame:
        scored = Labeled((frame, scored.labels), "examples")
    width = learned.rows.shape[1]
    if width != scored.rows.shape[1]:
        raise ValueError(
            f"The training rows have {width} columns, but the examples to score have "
            f"{scored.rows.shape[1]}. They must have the same columns."
        )
    require_same_style(pixel_style(scored.rows), pixel_style(learned.rows), any_scale)
    return scored


def next_batch(calls: list[tuple[int, float]]) -> int:
    """From each call's (rows, seconds): enough rows to be efficient, few enough to stay lively."""
    (few, first), (size, took) = calls[0], calls[-1]
    sure = size * BATCH_SECONDS / max(took, 1e-6)
    if size < 2 * few:  # Too alike to tell the cost of a call from the cost of a row.
        return int(max(sure, 2 * size if len(calls) == 1 else size))
    per_row = max((took - first) / (size - few), 1e-9)
    per_call = first - few * per_row
    return int(max(1, sure, min(8 * size, max(BATCH_SECONDS, 4 * per_call) / per_row)))


class _Run:
    """The guesses so far, which outlive an interrupt, and the time spent in the model alone."""

    def __init__(self, model: Any, seconds: float) -> None:
        self.model, self.seconds = model, float(seconds)
        self.guesses: list[Any] = []

    def _timed(self, call: Any, *arguments: Any) -> Any:
        started = perf_counter()
        try:
            return call(*arguments)
        except Exception as error:
            shape = np.shape(arguments[0])
            error.add_note(f"This happened inside the model, on numbers of the shape {shape}.")
            raise
        finally:
            self.seconds += perf_counter() - started

    def fit(self, learned: Labeled, line: Waiting) -> None:
        count = len(learned.labels)
        if isinstance(k := getattr(self.model, "k", None), int):
            require_k(k, count)
        line.say(f"Learning from {count:,} examples...", now=True)
        self._timed(self.model.fit, learned.copy_for(self.model), np.array(learned.labels))

    def predict(self, scored: Labeled) -> None:
        truth, known = scored.labels, set(scored.labels)
        calls: list[tuple[int, float]] = []
        correct = 0
        with Waiting() as line:
            line.say(f"Scoring: 0 of {len(truth):,}", now=True)
            while (done := len(self.guesses)) < len(truth):
                if is_predictions(self.model):
                    answers = _one_each(self.model, len(truth))
                elif hasattr(self.model, "predict"):
                    size = min(next_batch(calls) if calls else FIRST_BATCH, len(truth) - done)
                    rows = scored.copy_for(self.model, slice(done, done + size))
                    before = self.seconds
                    answers = _one_each(self._timed(self.model.predict, rows), size)
                    calls.append((size, self.seconds - before))
                else:
                    answers = [self._timed(self.model, scored.rows[done].tolist())]
                guesses = [_as_label(answer, known, truth[0]) for answer in answers]
                self.guesses += guesses
                correct += sum(guess == truth[n] for n, guess in enumerate(guesses, done))
                so_far = f", {correct / len(self.guesses):.1%} correct so far"
                line.count("Scoring", len(self.guesses), len(truth), so_far)


def _one_each(answers: Any, size: int) -> list[Any]:
    if answers is None:
        raise ValueError("`predict` returned None. Does it end with `return`?")
    column = np.asarray(answers, dtype=object)
    if column.shape not in [(size,), (size, 1)]:
        found = f"the shape {column.shape}" if column.ndim > 1 else f"{column.size:,}"
        found = found if column.ndim else f"one {type(answers).__name__}"
        raise ValueError(f"The predictions must be {size:,} labels for {size:,} rows, not {found}.")
    return column.ravel().tolist()


def _as_label(answer: Any, known: set[Any], like: Any) -> Any:
    """A model's answer as a label. It must be of the `known` labels' kind, as `like` is."""
    guess = python_label(answer)
    if guess is None:
        raise ValueError("The model returned None, not a label. Does it end with `return`?")
    if isinstance(guess, (str, int)) and isinstance(guess, str) == isinstance(like, str):
        return guess
    if isinstance(guess, float) and any(isinstance(label, float) for label in known):
        return guess
    raise ValueError(f"The model returned {guess!r:.50}, but a label looks like {like!r:.50}.")
