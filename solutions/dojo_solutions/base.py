"""What all models share: input checks, `score`, and the methods that scikit-learn asks for."""

import inspect
from typing import Any, ClassVar, Self

import numpy as np

from dojo_solutions.inputs import as_examples, as_labels, as_rows, column_names, in_column_order
from dojo_solutions.pixel_style import PIXELS, pixel_style, require_same_style


class Model:
    """A classifier that also works in scikit-learn's `clone`, `Pipeline` and `GridSearchCV`.

    A subclass stores each argument of `__init__` unchanged, under the same name. It writes
    `_fit` and `_predict`, which get checked arrays, and it checks its settings in `_fit`.
    """

    needs_images: ClassVar[bool] = False  # It takes only 28 × 28 images, bright on black.
    any_scale: ClassVar[bool] = False  # It scales each image itself, so 0-1 and 0-255 can be mixed.

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        raise NotImplementedError

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from a table with one example in each row, and their labels. Return the model."""
        rows, labels = as_examples(X, y, PIXELS if self.needs_images else None)
        style = pixel_style(rows)
        if self.needs_images and style and style.dark_ink:
            raise ValueError(
                f"These images have dark ink on white, but {type(self).__name__} needs bright ink "
                f"on black. Invert them: {style.white:.6g} - images."
            )
        vars(self).pop("n_features_in_", None)  # If learning stops halfway, the model is unfitted.
        self._fit(rows, labels)
        self.classes_, self.n_features_in_ = np.unique(labels), rows.shape[1]
        self.columns_, self.pixel_style_ = column_names(X), style
        return self

    def predict(self, X: Any) -> np.ndarray:
        """Return one label for each row of X."""
        return self._predict(self._queries(X))

    def score(self, X: Any, y: Any) -> float:
        """Return the accuracy: the fraction of the rows of X that get their label in y."""
        rows = self._queries(X)
        labels = as_labels(y, len(rows))
        if not len(rows):
            raise ValueError("There are no examples to score.")
        if isinstance(labels[0], str) != isinstance(self.classes_[0], str):
            raise ValueError("These labels and the training labels mix text and numbers.")
        return float(np.mean(self._predict(rows) == labels))

    def _queries(self, X: Any) -> np.ndarray:
        """The rows of X, checked against the table that the model learned from."""
        if not self.__sklearn_is_fitted__():
            name = type(self).__name__
            raise ValueError(f"This {name} has learned nothing yet. Call `fit` first.")
        rows = as_rows(in_column_order(X, self.columns_), self.n_features_in_)
        require_same_style(pixel_style(rows), self.pixel_style_, self.any_scale)
        return rows

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the settings by name."""
        return {name: getattr(self, name) for name in inspect.signature(type(self)).parameters}

    def set_params(self, **settings: Any) -> Self:
        """Change settings, and return the model. Fit it again afterward."""
        known = self.get_params()
        if unknown := settings.keys() - known.keys():
            raise ValueError(
                f"{type(self).__name__} has no setting {min(unknown)!r}. "
                f"Its settings are: {', '.join(known) or 'none'}."
            )
        vars(self).update(settings)
        return self

    def __repr__(self) -> str:
        """The call that makes this model, with the settings that are not the default."""
        defaults = inspect.signature(type(self)).parameters
        changed = [
            f"{name}={getattr(value, '__name__', None) or repr(value)}"
            for name, value in self.get_params().items()
            if repr(value) != repr(defaults[name].default)
        ]
        return f"{type(self).__name__}({', '.join(changed)})"

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "n_features_in_")

    def __sklearn_tags__(self) -> Any:
        """Tell scikit-learn that this is a classifier. Nothing else calls this."""
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        return Tags("classifier", TargetTags(required=True), classifier_tags=ClassifierTags())
