"""`evaluate`: the one harness that scores every model."""

import inspect
from contextlib import suppress
from time import perf_counter
from typing import Any

import numpy as np

from dojo_helpers.data.mnist import TRAINING, VALIDATION
from dojo_helpers.evaluation import model_facts
from dojo_helpers.evaluation import scoreboard as scores
from dojo_helpers.evaluation.examples import (
    Labeled,
    count_shared,
    digest,
    dojo_set,
    plain,
    row_keys,
)
from dojo_helpers.evaluation.report import Report
from dojo_solutions.steps import Waiting

FIRST_BATCH = 4
BATCH_SECONDS = 1.5


def evaluate(
    model: Any, examples: Any = None, *, train: Any = None, name: str | None = None
) -> Report:
    """Score a model, show the report, and add it to the scoreboard.

    `model` is a function of pixels, or anything with `fit` and `predict`.
    `examples` is a list of examples or a pair (X, y); by default, the 500 validation digits.
    `train` is what to fit the model on, or what a function has learned from. Without it,
    only a model that is not fitted yet is fitted, on the dojo's 5,000 training digits.
    """
    run = _Run(model, check_model(model))
    with Waiting() as line:
        line.say("Getting ready...", now=True)
        scored = dojo_set(VALIDATION) if examples is None else Labeled(examples, "examples")
        learned = None if train is None else Labeled(train, "train")
        width, remarks = scored.rows.shape[1], []
        with suppress(KeyboardInterrupt):
            if run.has_fit and not learned:
                if model_facts.is_fitted(model, scored.copy_for(model, slice(1))):
                    remarks.append("The model was not fitted here, so this time is for predicting.")
                elif width == 784:
                    learned = dojo_set(TRAINING)
                    remarks.append("That includes learning from the 5,000 training digits.")
                else:
                    raise ValueError("This model is not fitted yet. Add `train=(X, y)`.")
            if learned:
                _check_columns(scored, learned)
            _check_k(model, learned or model_facts.kept_by(model, width))
            if run.has_fit and learned:
                run.fit(learned, line)
            line.say("")
            run.predict(scored)
        line.say("Writing the report...", now=len((learned or scored).labels) > 5000)
        kept = learned or model_facts.kept_by(model, width)
        trained_on, warnings = _trained_on(scored, kept, certain=learned is not None)
        learned = kept if isinstance(kept, Labeled) else None
        name = model_facts.name_of(model) if name is None else str(name)
        remarks += warnings
        report = Report(name, scored, run.guesses, run.seconds, learned, trained_on, remarks)
        if report.complete:
            # Only their guesses tell apart two models that were fitted elsewhere.
            source = learned.identity if learned else run.guesses if run.has_fit else ""
            key = f"{name} {model_facts.fingerprint(model)} {source} {scored.identity}"
            try:
                scores.record(digest(key.encode()), report, scored)
            except OSError as error:
                report.text += f"\nThis score is not on the scoreboard: {error.strerror or error}."
    report.show()
    return report


def _trained_on(scored: Labeled, kept: Any, certain: bool) -> tuple[int, list[str]]:
    """How many scored rows the model has seen, and a warning if there are any."""
    keys = kept.keys if isinstance(kept, Labeled) else [] if kept is None else row_keys(kept)
    seen = count_shared(scored, keys) if keys else 0
    told = "were also in the training data. The model has seen their answers, so"
    if not seen and not certain and scored.rows.shape[1] == 784:
        usual = dojo_set(TRAINING).keys
        if set(keys).isdisjoint(usual):  # It keeps no rows, or changed ones such as blurred.
            seen = count_shared(scored, usual)
            told = "are the dojo's training digits. If the model learned from them,"
    warning = (
        f"⚠ {seen:,} of these {len(scored.labels):,} examples {told} the score is too good. "
        "A fair test uses examples that the model has never seen."
    )
    return seen, [warning] if seen else []


def check_model(model: Any) -> bool:
    """Whether the model is of the fit-and-predict kind."""
    if inspect.isclass(model):
        raise TypeError(f"{model.__name__} is a class. Make a model from it: {model.__name__}()")
    if hasattr(model, "fit") and hasattr(model, "predict"):
        return True
    if not callable(model):
        raise TypeError(
            "A model is a function of pixels, or has both `fit` and `predict`. "
            f"This is {'None' if model is None else f'of type {type(model).__name__}'}."
        )
    if inspect.isfunction(model):
        try:
            inspect.signature(model).bind([])
        except TypeError:
            raise TypeError(
                f"A model takes only the pixels, but this is {model.__name__}"
                f"({', '.join(inspect.signature(model).parameters)}). "
                "Pass the function that `train(examples)` returns."
            ) from None
    return False


def _check_columns(scored: Labeled, learned: Labeled) -> None:
    width = learned.rows.shape[1]
    if width != scored.rows.shape[1]:
        raise ValueError(
            f"The training rows have {width} columns, but the examples to score have "
            f"{scored.rows.shape[1]}. They must have the same columns."
        )
    if scored.frame is not None and learned.frame is not None:
        for ours, theirs in zip(scored.frame.columns, learned.frame.columns):
            if ours != theirs:
                raise ValueError(
                    f"`examples` has the column {ours!r} where `train` has {theirs!r}."
                )


def _check_k(model: Any, kept: Any) -> None:
    k = getattr(model, "k", getattr(model, "n_neighbors", None))
    if kept is None or not isinstance(k, (int, np.integer)):
        return
    if k > (count := len(kept.rows if isinstance(kept, Labeled) else kept)):
        raise ValueError(f"k is {k}, but there are only {count:,} training examples.")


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

    def __init__(self, model: Any, has_fit: bool) -> None:
        self.model, self.has_fit = model, has_fit
        self.guesses: list[Any] = []
        self.seconds = 0.0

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
        line.say(f"Learning from {len(learned.labels):,} examples...", now=True)
        self._timed(self.model.fit, learned.copy_for(self.model), np.array(learned.labels))

    def predict(self, scored: Labeled) -> None:
        truth, known = scored.labels, set(scored.labels)
        calls: list[tuple[int, float]] = []
        correct = 0
        with Waiting() as line:
            line.say(f"Scoring: 0 of {len(truth):,}", now=True)
            while (done := len(self.guesses)) < len(truth):
                if self.has_fit:
                    size = min(next_batch(calls) if calls else FIRST_BATCH, len(truth) - done)
                    rows, before = (
                        scored.copy_for(self.model, slice(done, done + size)),
                        self.seconds,
                    )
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
        raise ValueError(f"`predict` must return {size:,} labels for {size:,} rows, not {found}.")
    return column.ravel().tolist()


def _as_label(answer: Any, known: set[Any], like: Any) -> Any:
    guess = plain(answer)
    if guess is None:
        raise ValueError("The model returned None, not a label. Does it end with `return`?")
    if isinstance(guess, (str, int)) and isinstance(guess, str) == isinstance(like, str):
        return guess
    if isinstance(guess, float) and (guess in known or isinstance(like, float)):
        return guess
    raise ValueError(f"The model returned {guess!r:.50}, but a label looks like {like!r:.50}.")
