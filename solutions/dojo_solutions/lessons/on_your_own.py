"""Lesson 16: a small project in pandas, matplotlib and scikit-learn.

scikit-learn is imported inside the functions, as the dojo does not install it.
"""

from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd


def read_penguins(path: str | Path) -> pd.DataFrame:
    """The CSV file at `path`, as a DataFrame."""
    return pd.read_csv(path)


def column_spans(table: pd.DataFrame) -> pd.Series:
    """For each column of numbers, its highest value minus its lowest."""
    summary = table.describe()
    return summary.loc["max"] - summary.loc["min"]


def complete_rows(table: pd.DataFrame, columns: list[str]) -> pd.DataFrame:
    """The rows that have a value in each of these columns."""
    return table.dropna(subset=columns)


def group_means(table: pd.DataFrame, by: str, column: str) -> pd.Series:
    """The mean of `column` for each value of the column `by`."""
    return table.groupby(by)[column].mean()


def draw_histogram(table: pd.DataFrame, column: str, bins: int) -> None:
    """Draw a histogram of one column, with labels on both axes."""
    plt.hist(table[column], bins=bins)
    plt.xlabel(column)
    plt.ylabel("count")


def draw_scatter(table: pd.DataFrame, x: str, y: str, by: str) -> None:
    """Draw a dot for each row, with a color for each value of the column `by`."""
    for name, group in table.groupby(by):
        plt.scatter(group[x], group[y], label=name)
    plt.xlabel(x)
    plt.ylabel(y)
    plt.legend()


def split_off_test(features: pd.DataFrame, labels: pd.Series) -> list[Any]:
    """Training features, test features, training labels and test labels."""
    from sklearn.model_selection import train_test_split

    return train_test_split(features, labels, test_size=0.25, stratify=labels, random_state=0)


def fit_baseline(features: pd.DataFrame, labels: pd.Series) -> Any:
    """A fitted model that always predicts the most common label."""
    from sklearn.dummy import DummyClassifier

    return DummyClassifier().fit(features, labels)


def cross_validated(model: Any, features: pd.DataFrame, labels: pd.Series) -> float:
    """The model's mean accuracy over five folds."""
    from sklearn.model_selection import cross_val_score

    return cross_val_score(model, features, labels, cv=5).mean()


def fit_nearest(features: pd.DataFrame, labels: pd.Series) -> Any:
    """A fitted model that predicts the label of the one nearest example."""
    from sklearn.neighbors import KNeighborsClassifier

    return KNeighborsClassifier(n_neighbors=1).fit(features, labels)


def predict_scaled(features: pd.DataFrame, labels: pd.Series, new: pd.DataFrame) -> Any:
    """The label of each new row's nearest example, with all columns on one scale."""
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.preprocessing import StandardScaler

    scaler = StandardScaler()
    model = KNeighborsClassifier(n_neighbors=1)
    model.fit(scaler.fit_transform(features), labels)
    return model.predict(scaler.transform(new))


def fit_tree(features: pd.DataFrame, labels: pd.Series, depth: int) -> Any:
    """A fitted decision tree that asks at most `depth` questions about a row."""
    from sklearn.tree import DecisionTreeClassifier

    return DecisionTreeClassifier(max_depth=depth, random_state=0).fit(features, labels)


def fit_line(table: pd.DataFrame, columns: list[str], target: str) -> Any:
    """A linear regression that predicts the column `target` from `columns`."""
    from sklearn.linear_model import LinearRegression

    usable = table.dropna(subset=columns + [target])
    return LinearRegression().fit(usable[columns], usable[target])
