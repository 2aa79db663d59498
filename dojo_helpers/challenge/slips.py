"""The coach's rules that need only a function's code, and so work for an idea too."""

from collections.abc import Callable
from typing import Any

from dojo_coaching.spec import Case, Run
from dojo_helpers.coach.diagnosis import line_rules, loop_rules
from dojo_helpers.coach.diagnosis.failure import Cause, Failure

RULES = [
    line_rules.habit_of_another_language,
    line_rules.plus_after_equals,
    line_rules.result_thrown_away,
    loop_rules.return_in_loop,
    loop_rules.restarted_in_loop,
    loop_rules.loop_variable_assigned,
]


class _CodeOnly(Failure):
    """What these rules look at: the function, and a run with no error. There is no exercise."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.answer, self.failed = function, [Run(Case())]


def slip_in(function: Callable[..., Any]) -> Cause | None:
    code = _CodeOnly(function)
    return next((cause for rule in RULES if (cause := rule(code))), None)
