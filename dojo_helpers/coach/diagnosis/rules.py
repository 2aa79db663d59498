"""The order in which causes are looked for. A rule takes a `Failure`, and names a cause or none.

A wrong cause is worse than none. So a rule needs evidence from the call that the feedback shows:
it sees only the lines that ran, and it is asked only about the kind of failure that it can cause.
No rule runs a changed copy of the attendee's code, which could do what they never meant.
"""

from collections.abc import Callable
from typing import Any

from dojo_helpers.coach.diagnosis import (
    error_rules,
    line_rules,
    loop_rules,
    name_rules,
    return_rules,
    value_rules,
)
from dojo_helpers.coach.diagnosis.failure import Cause, Code, Failure
from dojo_helpers.coach.diagnosis.known_mistakes import known_mistake
from dojo_helpers.coach.running.runner import is_right

Rule = Callable[[Failure], Cause | None]

# The fault lies outside the function's own logic.
SETTING: list[Rule] = [
    name_rules.earlier_exercise_fails,
    name_rules.parameters_swapped,
    name_rules.notebook_data_for_argument,
    name_rules.function_replaced_by_numpy,
]
# Code that can't do what it looks like, in any exercise.
SLIPS: list[Callable[[Code], Cause | None]] = [
    line_rules.habit_of_another_language,
    line_rules.plus_after_equals,
    line_rules.rows_are_one_list,
    line_rules.result_thrown_away,
    loop_rules.return_in_loop,
    loop_rules.restarted_in_loop,
    loop_rules.loop_variable_assigned,
]
FOR_AN_ERROR: list[Rule] = [
    *SETTING,
    error_rules.wrong_parameters,
    error_rules.was_stopped,
    error_rules.cell_above_not_run,
    error_rules.function_hidden_by_variable,
    name_rules.parameter_in_quotes,
    line_rules.power_fails,
    return_rules.return_in_inner_function,
    return_rules.return_missing,
    return_rules.none_assigned,
    loop_rules.loop_variable_unused,
    loop_rules.loops_in_the_wrong_order,
    loop_rules.item_used_as_index,
    loop_rules.index_used_as_item,
    loop_rules.past_the_end,
    known_mistake,
    error_rules.number_added_to_a_list,
    error_rules.python_error,
]
FOR_A_WRONG_RESULT: list[Rule] = [
    *SETTING,
    name_rules.parameter_in_quotes,
    name_rules.parameter_overwritten,
    line_rules.dots_left,
    return_rules.return_in_inner_function,
    return_rules.return_missing,
    return_rules.none_assigned,
    *SLIPS,
    loop_rules.loop_variable_unused,
    return_rules.result_left_behind,
    known_mistake,
    value_rules.only_the_first_items,
    value_rules.keeps_state,
    value_rules.wrong_shape,
    value_rules.one_step_away,
    value_rules.items_left_out,
    name_rules.leftover_variable,
    return_rules.never_updated,
    return_rules.none_returned,
    return_rules.nothing_collected,
    value_rules.wrong_kind,
    name_rules.ignores_argument,
]
FOR_A_CHANGED_ARGUMENT: list[Rule] = [known_mistake, value_rules.changes_argument]


def diagnose(failure: Failure) -> Cause | None:
    if failure.first.error:
        rules = FOR_AN_ERROR
    elif failure.first.changed and is_right(failure.exercise, failure.first):
        rules = FOR_A_CHANGED_ARGUMENT
    else:
        rules = FOR_A_WRONG_RESULT
    return next((cause for rule in rules if (cause := rule(failure))), None)


def slip_in(function: Any) -> Cause | None:
    """A slip that shows in the code alone, for a function that has no cases to fail."""
    code = Code(function)
    return next((cause for rule in SLIPS if (cause := rule(code))), None)
