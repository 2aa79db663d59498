"""The order in which causes are looked for. A rule takes a `Failure`, and names a cause or none.

Rules are only asked about answers that failed. They look at behavior and at syntax trees, never at
text. A wrong cause is worse than none, so the surest come first.
"""

from collections.abc import Callable

from dojo_helpers.coach.diagnosis import errors, line_rules, loop_rules, name_rules, result_rules
from dojo_helpers.coach.diagnosis.failure import Cause, Failure
from dojo_helpers.coach.diagnosis.known_mistakes import known_mistake
from dojo_helpers.coach.running.guard import Stop


def was_stopped(failure: Failure) -> Cause | None:
    if not isinstance(error := failure.first.error, Stop):
        return None
    if error.args == ("endless_loop",) and failure.first.case.is_long:
        return Cause(
            "too_slow",
            "It is right on the small cases, but does far too much work for the real data. "
            "Does each round of a loop go through the whole list again?",
        )
    return errors.explain(error)


def python_error(failure: Failure) -> Cause | None:
    return errors.explain(failure.first.error) if failure.first.error else None


RULES: list[Callable[[Failure], Cause | None]] = [
    # The fault lies outside the function's own logic.
    name_rules.earlier_exercise_fails,
    name_rules.parameters_do_not_fit,
    name_rules.notebook_data_for_argument,
    was_stopped,
    name_rules.cell_above_not_run,
    # Slips that show in the syntax tree, and are wrong in any exercise.
    name_rules.function_hidden_by_variable,
    name_rules.parameter_in_quotes,
    name_rules.parameter_overwritten,
    line_rules.dots_left,
    line_rules.habit_of_another_language,
    line_rules.plus_after_equals,
    line_rules.rows_are_one_list,
    result_rules.return_in_inner_function,
    result_rules.return_missing,
    result_rules.none_assigned,
    line_rules.result_thrown_away,
    loop_rules.return_in_loop,
    loop_rules.restarted_in_loop,
    loop_rules.loop_variable_assigned,
    loop_rules.loop_variable_unused,
    loop_rules.loops_in_the_wrong_order,
    loop_rules.item_used_as_index,
    loop_rules.index_used_as_item,
    loop_rules.past_the_end,
    # The exercise's own catalog.
    known_mistake,
    # True, but less particular.
    loop_rules.only_the_first_items,
    loop_rules.result_of_loop_unused,
    result_rules.keeps_state,
    name_rules.leftover_variable,
    python_error,
    result_rules.never_updated,
    result_rules.none_returned,
    result_rules.nothing_collected,
    result_rules.extra_brackets,
    result_rules.not_one_number,
    result_rules.lazy_result,
    name_rules.ignores_argument,
    result_rules.changes_argument,
]


def diagnose(failure: Failure) -> Cause | None:
    return next((cause for rule in RULES if (cause := rule(failure))), None)
