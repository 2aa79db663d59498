"""Working out a distance's formula for every pair of some queries and some examples.

Most of a distance is one long sum, with a term for each pixel. A pixel takes few different values,
so a term is worked out once for each pair of values, and then looked up. Most queries are black at
that pixel, so their row of results is added once, for all of them.
"""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np

from dojo_helpers.challenge.quick.formulas import BOTH, A, Formula

CHAINED = (np.add, np.maximum, np.minimum)
BITWISE = (np.bitwise_and, np.bitwise_or, np.bitwise_xor)
DIVIDING = (np.divide, np.floor_divide)
MOST_COST = 200  # Operations in a term that is looked up.
FEW = 8  # Fewer terms, or different values, than this are not worth a table.
Values = dict[int, np.ndarray]  # By the `id` of their formula.


class Step(NamedTuple):
    """Work out `formula` from `needs`. With `terms`, it is `start` with all those chained on."""

    formula: Formula
    needs: list[Formula]
    start: Any = None
    terms: tuple[tuple[Any, list[Formula]], ...] = ()  # Each with its one-sided parts.


def _one_sided_parts(term: Any) -> list[Formula]:
    """The largest parts of a term that depend on only one of the two lists."""
    if not isinstance(term, Formula):
        return []
    if term.lists != BOTH:
        return [term]
    return list({id(it): it for part in term.parts for it in _one_sided_parts(part)}.values())


def _count_users(result: Formula) -> Counter[int]:
    users: Counter[int] = Counter()
    found = [result]
    for formula in found:
        for part in formula.parts:
            users[id(part)] += 1
            if users[id(part)] == 1:
                found.append(part)
    return users


def _step_for(formula: Formula, users: Counter[int]) -> Step:
    """Split a long sum, maximum or minimum into its terms. Anything else is one operation."""
    start, terms = formula, []
    while formula.operation in CHAINED and getattr(start, "operation", None) is formula.operation:
        term, rest = sorted(start.inputs, key=lambda it: getattr(it, "cost", 0))
        is_shared = start is not formula and users[id(start)] > 1
        if start.lists != BOTH or is_shared or getattr(term, "cost", 0) > MOST_COST:
            break
        terms.append((term, _one_sided_parts(term)))
        start = rest
    if len(terms) < FEW:
        return Step(formula, formula.parts)
    needs = [start] if isinstance(start, Formula) else []
    return Step(formula, needs + [it for _, parts in terms for it in parts], start, tuple(terms))


def _steps_for(result: Formula) -> list[Step]:
    """Each step after those that it needs. A sum is too deep for recursion."""
    users = _count_users(result)
    steps: dict[int, Step] = {}
    waiting = [(_step_for(result, users), False)]
    while waiting:
        step, is_ready = waiting.pop()
        if is_ready:
            steps[id(step.formula)] = step
        elif id(step.formula) not in steps:
            waiting.append((step, True))
            # The deepest goes first, so that few results wait in memory.
            for need in sorted(step.needs, key=lambda it: it.depth):
                waiting.append((_step_for(need, users), False))
    return list(steps.values())


def _groups(columns: list[np.ndarray], count: int) -> tuple[np.ndarray, np.ndarray]:
    """Group the places at which all columns agree: one place of each group, and each's group."""
    groups = np.zeros(count, np.intp)
    for n, column in enumerate(columns):
        codes = np.unique(column.ravel(), return_inverse=True)[1]
        groups = np.unique(groups * float(count) + codes, return_inverse=True)[1] if n else codes
    places = np.empty(groups.max() + 1, np.intp)
    places[groups] = np.arange(count)
    return places, groups


class QuickDistance:
    """`error` bounds the rounding, as a share of the largest distance.

    `keeps_ties` stays true while all long sums are of whole numbers. The order of adding then
    makes no difference, so pairs that tie here also tie for the attendee's own function.
    """

    def __init__(self, result: Any) -> None:
        self._result = result
        self._steps = _steps_for(result) if isinstance(result, Formula) else []
        # Tables gain from many queries. Steps with no table gain from arrays that fit the cache,
        # and looking at each of their results for fractions would take longer than the steps.
        has_tables = sum(step.formula.lists == BOTH for step in self._steps) < 100
        self.most_queries = 500 if has_tables else 10
        self.error, self.keeps_ties = 1e-10, has_tables

    def between(self, queries: np.ndarray, examples: np.ndarray) -> np.ndarray:
        """A row of distances for each query. One that can't be worked out is `nan` or `inf`."""
        self._shape = len(queries), len(examples)
        columns = np.ascontiguousarray(examples.T)
        uses_left = Counter(id(need) for step in self._steps for need in step.needs)
        values: Values = {}
        with np.errstate(all="ignore"):
            for step in self._steps:
                formula = step.formula
                if formula.operation is None:
                    n = formula.inputs[0]
                    column = queries[:, n, None] if formula.lists == A else columns[None, n]
                    values[id(formula)] = column.astype(float)
                elif step.terms:
                    values[id(formula)] = self._chain(step, values)
                else:
                    values[id(formula)] = self._value(formula, values)
                for need in step.needs:
                    uses_left[id(need)] -= 1
                    if not uses_left[id(need)]:
                        del values[id(need)]
        return np.broadcast_to(self._value(self._result, values), self._shape)

    def _value(self, formula: Any, values: Values) -> Any:
        if not isinstance(formula, Formula):
            return np.float64(formula)
        if id(formula) not in values:
            inputs = [self._value(part, values) for part in formula.inputs]
            values[id(formula)] = self._operate(formula, inputs)
        return values[id(formula)]

    def _operate(self, formula: Formula, inputs: list[np.ndarray]) -> np.ndarray:
        operation = formula.operation
        if operation in BITWISE:
            inputs = [value.astype(np.int64) for value in inputs]
        result = np.asarray(operation(*inputs), float)
        if operation in DIVIDING:
            result[np.isinf(result)] = np.nan  # Python refuses to divide by 0.
        elif operation is np.float32:
            self.error, self.keeps_ties = 1e-5, False
        elif operation is np.add and any(part.operation is np.add for part in formula.parts):
            self._note_sum_of(result)
        return result

    def _note_sum_of(self, numbers: np.ndarray) -> None:
        if self.keeps_ties:
            self.keeps_ties = bool(((numbers == np.rint(numbers)) & (abs(numbers) < 2**42)).all())

    def _chain(self, step: Step, values: Values) -> np.ndarray:
        operation = step.formula.operation
        totals = np.array(np.broadcast_to(self._value(step.start, values), self._shape))
        rows, for_all = list(totals), np.zeros(self._shape[1])
        if operation is np.add:
            self._note_sum_of(totals)
        for term, parts in step.terms:
            table, query_groups, example_groups = self._table(term, parts, values)
            queries = np.arange(len(rows))
            if operation is np.add:
                self._note_sum_of(table)
                usual = np.bincount(query_groups).argmax()
                for_all += table[usual, example_groups]
                table = table - table[usual]
                queries = np.flatnonzero(table.any(axis=1)[query_groups])
            results = list(table.take(example_groups, axis=1))
            for query, group in zip(queries.tolist(), query_groups[queries].tolist()):
                operation(rows[query], results[group], out=rows[query])
        totals += for_all
        return totals

    def _table(self, term: Any, parts: list[Formula], values: Values) -> tuple[np.ndarray, ...]:
        """The term for each group of queries and each group of examples, and those groups."""
        of_a = {id(part): values[id(part)] for part in parts if part.lists == A}
        of_b = {id(part): values[id(part)] for part in parts if part.lists != A}
        queries, query_groups = _groups(list(of_a.values()), self._shape[0])
        examples = example_groups = np.arange(self._shape[1])
        if len(queries) >= FEW:
            examples, example_groups = _groups(list(of_b.values()), self._shape[1])
        known = {key: column[queries] for key, column in of_a.items()}
        known |= {key: row.take(examples, axis=1) for key, row in of_b.items()}
        table = np.broadcast_to(self._value(term, known), (len(queries), len(examples)))
        return table, query_groups, example_groups
