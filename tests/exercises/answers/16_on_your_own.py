SETUP = """
import matplotlib.pyplot as plt
import pandas as pd
"""

RIGHT = {
    "column_spans": [
        """
        def column_spans(table):
            return table.max(numeric_only=True) - table.min(numeric_only=True)
        """
    ],
    "complete_rows": [
        """
        def complete_rows(table, columns):
            for column in columns:
                table = table[table[column].notna()]
            return table
        """,
        """
        def complete_rows(table, columns):
            return table[table[columns].notna().all(axis=1)].reset_index(drop=True)
        """,
    ],
    "group_means": [
        """
        def group_means(table, by, column):
            return table.groupby(by, sort=False).mean(numeric_only=True)[column]
        """
    ],
    "draw_histogram": [
        """
        def draw_histogram(table, column, bins):
            figure, axes = plt.subplots()
            axes.hist(table[column].dropna(), bins, edgecolor="white")
            axes.set(xlabel=column.upper(), ylabel="Penguins")
            plt.show()
        """,
        """
        def draw_histogram(table, column, bins):
            return table[column].plot.hist(bins=bins, xlabel=column)
        """,
    ],
    "draw_scatter": [
        """
        def draw_scatter(table, x, y, by):
            names = table[by].unique()
            for name in names:
                plt.plot(table[table[by] == name][x], table[table[by] == name][y], "o")
            plt.legend(names)
            plt.gca().set(xlabel=x, ylabel=y)
            plt.show()
        """,
        """
        def draw_scatter(table, x, y, by):
            codes, names = pd.factorize(table[by])
            dots = plt.scatter(table[x], table[y], c=codes, alpha=0.5)
            plt.legend(dots.legend_elements()[0], names)
            plt.xlabel(x)
            plt.ylabel(y)
        """,
    ],
    "predict_scaled": [
        """
        from sklearn.neighbors import KNeighborsClassifier
        from sklearn.pipeline import make_pipeline
        from sklearn.preprocessing import StandardScaler

        def predict_scaled(features, labels, new):
            model = make_pipeline(StandardScaler(), KNeighborsClassifier(1))
            return list(model.fit(features, labels).predict(new))
        """
    ],
    "fit_line": [
        """
        from sklearn import linear_model

        def fit_line(data, inputs, output):
            data = data[[*inputs, output]].dropna()
            model = linear_model.LinearRegression()
            model.fit(data[inputs], data[output])
            return model
        """
    ],
}
