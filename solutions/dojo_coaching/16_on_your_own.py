"""Lesson 16: tables in pandas, figures in matplotlib, and models in scikit-learn."""

from typing import Any

import numpy as np
import pandas as pd

from dojo_coaching.figures import NOT_IN_LEGEND, bars_drawn_by, dots_drawn_by
from dojo_coaching.spec import Case, Exercise, Mistake, Run, TextFile
from dojo_solutions.lessons.on_your_own import (
    column_spans,
    complete_rows,
    cross_validated,
    draw_histogram,
    draw_scatter,
    fit_baseline,
    fit_line,
    fit_nearest,
    fit_tree,
    group_means,
    predict_scaled,
    read_penguins,
    split_off_test,
)

THREE_PETS = pd.DataFrame({"animal": ["dog", "cat", "dog"], "kg": [30, 4, 20], "cm": [60, 25, 45]})
PETS = pd.DataFrame(  # As in the lesson.
    {
        "animal": ["cat", "dog", "cat", "dog", "dog", "dog"],
        "kg": [4, 30, 5, None, 22, 8],
        "cm": [25, 60, 23, 45, 50, 30],
        "color": ["gray", "black", None, "gray", "black", "gray"],
    }
)
SIZES = pd.DataFrame({"kg": [4, 9, 12, 25, 30]})
ANIMALS = pd.Series(["cat", "fox", "dog", "dog", "dog"])
NEW_SIZES = pd.DataFrame({"kg": [3, 10, 28]})
GRAMS_AND_CM = pd.DataFrame({"g": [4000, 6000, 5000, 9000], "cm": [24, 25, 40, 41]})
TWO_OF_EACH = pd.Series(["cat", "cat", "dog", "dog"])
FORTY_ROWS = pd.DataFrame({"kg": range(40), "cm": range(100, 140)})
FORTY_LABELS = pd.Series(["cat"] * 20 + ["dog"] * 12 + ["fox"] * 8)
MIXED_SIZES = pd.DataFrame({"kg": [1, 2, 4, 8, 30, 13, 19, 26, 39, 47]})
FIVE_OF_EACH = pd.Series(["cat"] * 5 + ["dog"] * 5)


def _by_column(table: pd.DataFrame) -> dict[str, list[Any]] | None:
    return table.to_dict("list") if isinstance(table, pd.DataFrame) else None


def _by_name(values: pd.Series) -> dict[str, Any] | None:
    return values.to_dict() if isinstance(values, pd.Series) else None


def _chart(drawn: Any) -> dict[str, Any]:
    """What a figure holds. `Body mass` counts as `body_mass`."""
    marks, *labels = drawn
    x, y = (label.casefold().replace("_", " ").strip() for label in labels)
    return {"marks": marks, "x": x, "y": y}


def _histogram(drawn: Any) -> dict[str, Any]:
    """Any words will do beside the y axis."""
    return {**_chart(drawn), "y": bool(drawn.ylabel)}


def _only_labels_differ(run: Run) -> bool:
    return run.got["marks"] == run.expected["marks"]


def _histogram_case(table: pd.DataFrame, column: str, bins: int) -> Case:
    call = "bars_drawn_by(draw_histogram, table, column, bins)"
    return Case(call, table=table, column=column, bins=bins, bars_drawn_by=bars_drawn_by)


def _scatter_case(table: pd.DataFrame, x: str, y: str, by: str) -> Case:
    call = "dots_drawn_by(draw_scatter, table, x, y, by)"
    return Case(call, table=table, x=x, y=y, by=by, dots_drawn_by=dots_drawn_by)


def _split_case(call: str, about: str) -> Case:
    return Case(call, about=about, features=FORTY_ROWS, labels=FORTY_LABELS)


SPLIT_SHAPES = _split_case(
    "[part.shape for part in split_off_test(features, labels)]", "There are 40 rows."
)
SPLIT_SHARES = _split_case(
    "split_off_test(features, labels)[3].value_counts().to_dict()",
    "That counts the test labels. In all, there are 20 cats, 12 dogs and 8 foxes.",
)
SPLIT_ROWS = _split_case(
    "[part.index.tolist() for part in split_off_test(features, labels)]",
    "Those are the row numbers in each part.",
)


def _one_neighbor() -> Any:
    from sklearn.neighbors import KNeighborsClassifier

    return KNeighborsClassifier(n_neighbors=1)


def _folds_case(features: pd.DataFrame, labels: pd.Series) -> Case:
    call = "cross_validated(one_neighbor(), features, labels)"
    return Case(call, features=features, labels=labels, one_neighbor=_one_neighbor)


def _scaled_case(grams: list[int], heights: list[int], about: str) -> Case:
    new = pd.DataFrame({"g": grams, "cm": heights})
    return Case(about=about, features=GRAMS_AND_CM, labels=TWO_OF_EACH, new=new)


def _line_case(table: pd.DataFrame, columns: list[str], target: str) -> Case:
    call = "fit_line(table, columns, target).coef_"
    about = "`coef_` holds the slopes that the model has learned."
    return Case(call, about=about, table=table, columns=columns, target=target)


EXERCISES = [
    Exercise(
        read_penguins,
        cases=[
            Case(path=TextFile("two.csv", "species,mass\nAdelie,3750\nGentoo,5200\n")),
            Case(path=TextFile("gap.csv", "species,mass,sex\nAdelie,NA,male\nGentoo,5200,NA\n")),
        ],
        hints=(
            "Which function of pandas read the file of digits in lesson 10?",
            "`pd.read_csv` takes a path and gives a DataFrame. It needs no other setting here.",
            """
            Fill in the blanks:
            ```
            def read_penguins(path):
                return pd.____(____)
            ```
            """,
        ),
        why="`read_csv` finds the header, the numbers and the missing values by itself.",
        mistakes=[
            Mistake(
                "turned_into_an_array",
                "An array has no column names. Return the DataFrame, as `read_csv` gives it.",
                """
                def read_penguins(path):
                    return pd.read_csv(path).to_numpy()
                """,
            ),
        ],
        view=_by_column,
    ),
    Exercise(
        column_spans,
        cases=[Case(table=THREE_PETS), Case(table=PETS)],
        hints=(
            "Which two rows of `table.describe()` do you need?",
            '`summary.loc["max"]` is one row of a table called `summary`. Subtracting one row '
            "from another works on all columns at once.",
            """
            Fill in the blanks:
            ```
            def column_spans(table):
                summary = table.____()
                return summary.loc[____] - summary.loc[____]
            ```
            """,
        ),
        why="`describe` leaves out the columns of text, and skips missing values.",
        mistakes=[
            Mistake(
                "row_taken_for_a_column",
                "Square brackets alone pick a column. `max` and `min` are rows of the summary, "
                "so pick them with `.loc`.",
                """
                def column_spans(table):
                    summary = table.describe()
                    return summary["max"] - summary["min"]
                """,
            ),
            Mistake(
                "text_is_subtracted",
                "The table has a column of text, which can't be subtracted. Start from "
                "`table.describe()`, which holds only the columns of numbers.",
                """
                def column_spans(table):
                    return table.max() - table.min()
                """,
            ),
        ],
        view=_by_name,
    ),
    Exercise(
        complete_rows,
        cases=[
            Case(table=pd.DataFrame({"kg": [4, None, 8], "cm": [25, 45, None]}), columns=["kg"]),
            Case(table=PETS, columns=["kg", "color"]),
            Case(table=PETS, columns=["cm"]),
        ],
        hints=(
            "What does `dropna` look at, unless you tell it otherwise? Run `pets.dropna?`.",
            "The setting `subset` takes the list of columns to look at.",
            """
            Fill in the blanks:
            ```
            def complete_rows(table, columns):
                return table.____(____=____)
            ```
            """,
        ),
        why="`subset` spares the rows whose only gaps are in columns that we don't use.",
        mistakes=[
            Mistake(
                "every_gap_counts",
                "A row is dropped for a gap in any column. Only gaps in `columns` should count.",
                """
                def complete_rows(table, columns):
                    return table.dropna()
                """,
            ),
            Mistake(
                "other_columns_lost",
                "These are the right rows, but the other columns are gone. Keep the whole table, "
                "and tell `dropna` which columns to look at.",
                """
                def complete_rows(table, columns):
                    return table[columns].dropna()
                """,
            ),
            Mistake(
                "nothing_dropped",
                "All rows are still there. `dropna` leaves its table as it is, and gives a new "
                "one: return that.",
                """
                def complete_rows(table, columns):
                    table.dropna(subset=columns)
                    return table
                """,
            ),
        ],
        view=_by_column,
    ),
    Exercise(
        group_means,
        cases=[
            Case(table=THREE_PETS, by="animal", column="kg"),
            Case(table=PETS, by="animal", column="kg"),
            Case(table=PETS, by="color", column="cm"),
        ],
        hints=(
            "Which of the three steps in the example has to change? And which words in it are "
            "now parameters?",
            "`by` and `column` hold names, so they need no quotes. The last step is `.mean()`.",
            """
            Fill in the blanks:
            ```
            def group_means(table, by, column):
                return table.groupby(____)[____].____()
            ```
            """,
        ),
        why="Split into groups, pick a column, summarize it. `mean` skips missing values.",
        mistakes=[
            Mistake(
                "table_for_series",
                "This is a DataFrame, and a Series is wanted. Pick the one column with `[column]`, "
                "in a single pair of brackets.",
                """
                def group_means(table, by, column):
                    return table.groupby(by)[[column]].mean()
                """,
            ),
            Mistake(
                "highest_for_mean",
                "This is each group's highest value. The last step should be its mean.",
                """
                def group_means(table, by, column):
                    return table.groupby(by)[column].max()
                """,
            ),
        ],
        view=_by_name,
    ),
    Exercise(
        draw_histogram,
        cases=[_histogram_case(THREE_PETS, "kg", 2), _histogram_case(PETS, "cm", 4)],
        hints=(
            "Which values go into the histogram: the table, the column's name, or the column?",
            "`plt.hist(values, bins=bins)` draws the bars. Then call `plt.xlabel` and "
            "`plt.ylabel`, each with its text.",
            """
            Fill in the blanks:
            ```
            def draw_histogram(table, column, bins):
                plt.hist(____, bins=____)
                plt.xlabel(____)
                plt.ylabel(____)
            ```
            """,
        ),
        why="Each `plt` call adds to the same figure, until the cell ends or `plt.show()` runs.",
        mistakes=[
            Mistake(
                "axes_not_labeled",
                "The bars are right. Now put the column's name under the x axis, and a word "
                "such as `count` beside the y axis.",
                """
                def draw_histogram(table, column, bins):
                    plt.hist(table[column], bins=bins)
                """,
                shows=_only_labels_differ,
            ),
            Mistake(
                "name_for_values",
                "This counts one thing, the column's name. Its values are `table[column]`.",
                """
                def draw_histogram(table, column, bins):
                    plt.hist(column, bins=bins)
                """,
                shows=lambda run: sum(run.got["marks"]) == 1,
            ),
            Mistake(
                "no_bars",
                "The last figure has no bars. `plt.show()` ends a figure, so all your other calls "
                "must come before it. You can also leave it out.",
                """
                def draw_histogram(table, column, bins):
                    plt.hist(table[column], bins=bins)
                    plt.show()
                    plt.xlabel(column)
                    plt.ylabel("count")
                """,
            ),
            Mistake(
                "ten_bins",
                "There are ten bars, which is what `hist` draws unless you give it `bins`.",
                """
                def draw_histogram(table, column, bins):
                    plt.hist(table[column])
                """,
                shows=lambda run: len(run.got["marks"]) == 10,
            ),
        ],
        view=_histogram,
    ),
    Exercise(
        draw_scatter,
        cases=[
            _scatter_case(THREE_PETS, "kg", "cm", "animal"),
            _scatter_case(PETS.dropna(subset="color"), "cm", "kg", "color"),
        ],
        hints=(
            "Each call of `plt.scatter` takes a new color. So how many calls do you need?",
            "Loop over `table.groupby(by)`. Draw each group with `label=name`. After the loop, "
            "label the axes and call `plt.legend()`.",
            """
            Fill in the blanks:
            ```
            def draw_scatter(table, x, y, by):
                for name, group in ____:
                    plt.scatter(____, ____, label=____)
                plt.xlabel(____)
                plt.ylabel(____)
                plt.____()
            ```
            """,
        ),
        why="One call for each group gives it a color, and `label` gives the legend its name.",
        mistakes=[
            Mistake(
                "axes_not_labeled",
                "The dots and the legend are right. Now label each axis with its column's name.",
                """
                def draw_scatter(table, x, y, by):
                    for name, group in table.groupby(by):
                        plt.scatter(group[x], group[y], label=name)
                    plt.legend()
                """,
                shows=_only_labels_differ,
            ),
            Mistake(
                "no_legend",
                "No legend says what these dots are. Draw each group with a `label`, and call "
                "`plt.legend()` when all are drawn.",
                """
                def draw_scatter(table, x, y, by):
                    for name, group in table.groupby(by):
                        plt.scatter(group[x], group[y], label=name)
                """,
                shows=lambda run: NOT_IN_LEGEND in run.got["marks"],
            ),
            Mistake(
                "one_group_only",
                "The last figure has only the last group. Draw every group inside the loop, and "
                "start no new figure there: `plt.show()` and `plt.figure()` both do.",
                """
                def draw_scatter(table, x, y, by):
                    for name, group in table.groupby(by):
                        plt.scatter(group[x], group[y], label=name)
                        plt.xlabel(x)
                        plt.ylabel(y)
                        plt.legend()
                        plt.show()
                """,
            ),
            Mistake(
                "whole_table_each_time",
                "Every color has all the table's rows. Draw only the group's own.",
                """
                def draw_scatter(table, x, y, by):
                    for name, group in table.groupby(by):
                        plt.scatter(table[x], table[y], label=name)
                    plt.xlabel(x)
                    plt.ylabel(y)
                    plt.legend()
                """,
            ),
        ],
        view=_chart,
    ),
    Exercise(
        split_off_test,
        cases=[SPLIT_SHAPES, SPLIT_SHARES, SPLIT_ROWS],
        hints=(
            "What does `train_test_split` give back? Is that already what you should return?",
            "Give it `features` and `labels`, and then the three settings by name. `stratify` "
            "takes the labels themselves.",
            """
            Fill in the blanks:
            ```
            def split_off_test(features, labels):
                from sklearn.model_selection import train_test_split

                return train_test_split(____, ____, test_size=____, stratify=____, random_state=0)
            ```
            """,
        ),
        why="One call splits both tables, so each row keeps its label.",
        mistakes=[
            Mistake(
                "not_stratified",
                "The labels have other shares in the test set than in the whole table. "
                "`stratify=labels` keeps them equal.",
                """
                def split_off_test(features, labels):
                    from sklearn.model_selection import train_test_split

                    return train_test_split(features, labels, test_size=0.25, random_state=0)
                """,
                shows=lambda run: run.case is SPLIT_SHARES,
            ),
            Mistake(
                "other_seed",
                "The sizes and shares are right, but the rows are other ones. With "
                "`random_state=0`, you get the lesson's split every time.",
                """
                def split_off_test(features, labels):
                    from sklearn.model_selection import train_test_split

                    return train_test_split(features, labels, stratify=labels, random_state=42)
                """,
                shows=lambda run: run.case is SPLIT_ROWS,
            ),
        ],
        needs="sklearn",
    ),
    Exercise(
        fit_baseline,
        cases=[
            Case(
                "fit_baseline(features, labels).predict(new)",
                features=SIZES,
                labels=labels,
                new=NEW_SIZES,
            )
            for labels in [ANIMALS, pd.Series(["fox", "cat", "cat", "cat", "dog"])]
        ],
        hints=(
            "`DummyClassifier` is a kind of model. Which two steps turn it into a fitted one?",
            "`DummyClassifier()`, with parentheses, makes a model. Its `fit` takes the features "
            "and the labels, and gives back the model.",
            """
            Fill in the blanks:
            ```
            def fit_baseline(features, labels):
                from sklearn.dummy import DummyClassifier

                model = ____()
                return model.____(____, ____)
            ```
            """,
        ),
        why="`fit` returns the model itself, so making and fitting it take one line.",
        mistakes=[
            Mistake(
                "not_fitted",
                "The model has not learned yet. Call its `fit` before you return it.",
                """
                def fit_baseline(features, labels):
                    from sklearn.dummy import DummyClassifier

                    return DummyClassifier()
                """,
            ),
            Mistake(
                "model_not_made",
                "Make a model first: `DummyClassifier()` needs its own parentheses, before `.fit`.",
                """
                def fit_baseline(features, labels):
                    from sklearn.dummy import DummyClassifier

                    return DummyClassifier.fit(features, labels)
                """,
            ),
        ],
        needs="sklearn",
    ),
    Exercise(
        cross_validated,
        cases=[
            _folds_case(MIXED_SIZES, FIVE_OF_EACH),
            _folds_case(
                pd.DataFrame({"kg": np.arange(23) ** 2}), pd.Series(list("aababbbabaaabbbbabaaabb"))
            ),
        ],
        hints=(
            "`cross_val_score` gives one accuracy for each fold. How do you get one number?",
            "Give it the model, the features, the labels and `cv=5`. Its result is an array, "
            "which has `.mean()`.",
            """
            Fill in the blanks:
            ```
            def cross_validated(model, features, labels):
                from sklearn.model_selection import cross_val_score

                scores = cross_val_score(____, ____, ____, cv=____)
                return ____
            ```
            """,
        ),
        why="`cross_val_score` fits a fresh copy of the model for each fold, so it does not "
        "matter what `model` has learned before.",
        mistakes=[
            Mistake(
                "scored_on_what_it_learned",
                "The model is scored on the rows that it learned from, where a nearest neighbor "
                "is always right. Let `cross_val_score` do the fitting and the scoring.",
                """
                def cross_validated(model, features, labels):
                    return model.fit(features, labels).score(features, labels)
                """,
            ),
        ],
        needs="sklearn",
    ),
    Exercise(
        fit_nearest,
        cases=[
            Case(
                "fit_nearest(features, labels).predict(new)",
                features=features,
                labels=labels,
                new=new,
            )
            for features, labels, new in [
                (SIZES, ANIMALS, NEW_SIZES),
                (GRAMS_AND_CM, TWO_OF_EACH, pd.DataFrame({"g": [5100, 5900], "cm": [24, 40]})),
            ]
        ],
        hints=(
            "How does this differ from `fit_baseline`? Look for two things.",
            "The import is `from sklearn.neighbors import KNeighborsClassifier`. The setting "
            "for the number of neighbors is `n_neighbors`.",
            """
            Fill in the blanks:
            ```
            def fit_nearest(features, labels):
                from ____ import ____

                return ____(n_neighbors=____).fit(____, ____)
            ```
            """,
        ),
        why="Settings go in when the model is made, and data goes into `fit`.",
        mistakes=[
            Mistake(
                "five_neighbors",
                "Five neighbors vote here, which is the default. Ask for one.",
                """
                def fit_nearest(features, labels):
                    from sklearn.neighbors import KNeighborsClassifier

                    return KNeighborsClassifier().fit(features, labels)
                """,
            ),
        ],
        needs="sklearn",
    ),
    Exercise(
        predict_scaled,
        cases=[
            _scaled_case([5000, 9000], [40, 41], "Both new rows are copies of the two dogs."),
            _scaled_case([5100], [24], "The new animal is as tall as a cat."),
            _scaled_case([5100, 5000], [24, 4000], "The second new row has a typing error."),
        ],
        hints=(
            "What does the scaler know after the line with `model.fit`? And what does it know "
            "after the last line?",
            "`fit_transform` learns a new mean and spread from the rows that it is given. "
            "`transform` uses the ones that it has learned before.",
            """
            Only the last line has to change:
            ```
                return model.predict(scaler.____(new))
            ```
            """,
        ),
        start='''
        def predict_scaled(features, labels, new):
            """Return the label of the nearest example to each new row, after scaling."""
            from sklearn.neighbors import KNeighborsClassifier
            from sklearn.preprocessing import StandardScaler

            scaler = StandardScaler()
            model = KNeighborsClassifier(n_neighbors=1)
            model.fit(scaler.fit_transform(features), labels)
            return model.predict(scaler.fit_transform(new))
        ''',
        why="The scale is learned once, from the training rows. New rows are only transformed.",
        mistakes=[
            Mistake(
                "scaler_fitted_on_new_rows",
                "The new rows get a scale of their own, so a row's label depends on which other "
                "rows come with it.",
                """
                def predict_scaled(features, labels, new):
                    from sklearn.preprocessing import StandardScaler

                    model = fit_nearest(StandardScaler().fit_transform(features), labels)
                    return model.predict(StandardScaler().fit_transform(new))
                """,
            ),
            Mistake(
                "not_scaled",
                "Nothing is scaled now, so the grams drown out the heights. Keep the scaler.",
                """
                def predict_scaled(features, labels, new):
                    return fit_nearest(features, labels).predict(new)
                """,
            ),
            Mistake(
                "scaler_sees_new_rows",
                "The scale is learned from the new rows too. That is a leak: one odd row changes "
                "the label of another. Fit the scaler on `features` alone.",
                """
                def predict_scaled(features, labels, new):
                    from sklearn.preprocessing import StandardScaler

                    scaler = StandardScaler().fit(pd.concat([features, new]))
                    model = fit_nearest(scaler.transform(features), labels)
                    return model.predict(scaler.transform(new))
                """,
            ),
        ],
        needs="sklearn",
    ),
    Exercise(
        fit_tree,
        cases=[
            Case(
                "fit_tree(features, labels, depth).get_depth()",
                features=SIZES,
                labels=ANIMALS,
                depth=1,
            ),
            Case(
                "fit_tree(features, labels, depth).predict(new)",
                features=SIZES,
                labels=ANIMALS,
                depth=2,
                new=NEW_SIZES,
            ),
        ],
        hints=(
            "Which setting limits a tree's depth? Import the class in a new cell, and run "
            "`DecisionTreeClassifier?`.",
            "It is `max_depth`. The rest is as in `fit_nearest`.",
            """
            Fill in the blanks:
            ```
            def fit_tree(features, labels, depth):
                from sklearn.tree import ____

                return ____(____=depth, random_state=0).fit(____, ____)
            ```
            """,
        ),
        why="When two questions are equally good, chance picks one. `random_state` makes it "
        "the same one every time.",
        mistakes=[
            Mistake(
                "no_limit",
                "The tree grows until it has every training row right. Give it `depth` as a limit.",
                """
                def fit_tree(features, labels, depth):
                    from sklearn.tree import DecisionTreeClassifier

                    return DecisionTreeClassifier(random_state=0).fit(features, labels)
                """,
            ),
        ],
        needs="sklearn",
    ),
    Exercise(
        fit_line,
        cases=[
            _line_case(pd.DataFrame({"cm": [20, 30, 40], "kg": [4, 9, 14]}), ["cm"], "kg"),
            _line_case(PETS, ["cm"], "kg"),
            _line_case(PETS, ["kg"], "cm"),
            _line_case(PETS.assign(age=[2, 7, 9, 4, 1, 5]), ["cm", "age"], "kg"),
        ],
        hints=(
            "Which of your functions makes and fits a model? And which one deals with gaps?",
            "Drop the rows with a gap in `columns + [target]`. From the rest, `[columns]` picks "
            "the features and `[target]` the numbers to predict.",
            """
            Fill in the blanks:
            ```
            def fit_line(table, columns, target):
                from sklearn.linear_model import ____

                usable = table.dropna(subset=____)
                return ____().fit(____, ____)
            ```
            """,
        ),
        why="The rows are dropped before the table is cut in two, so both parts keep the same.",
        mistakes=[
            Mistake(
                "gaps_left_in",
                "The table has gaps, and a regression refuses them. Drop the rows that have one "
                "in `columns` or in `target`.",
                """
                def fit_line(table, columns, target):
                    from sklearn.linear_model import LinearRegression

                    return LinearRegression().fit(table[columns], table[target])
                """,
                """
                def fit_line(table, columns, target):
                    from sklearn.linear_model import LinearRegression

                    usable = table.dropna(subset=columns)
                    return LinearRegression().fit(usable[columns], usable[target])
                """,
            ),
            Mistake(
                "every_gap_counts",
                "A row is dropped for a gap in a column that the model does not use. Keep it.",
                """
                def fit_line(table, columns, target):
                    from sklearn.linear_model import LinearRegression

                    usable = table.dropna()
                    return LinearRegression().fit(usable[columns], usable[target])
                """,
            ),
        ],
        needs="sklearn",
    ),
]
