"""The list of lessons and their exercises. It is written out, because people edit the notebooks."""

from dataclasses import dataclass
from pathlib import Path

from dojo_helpers.workspace import SHIPPED

NOTEBOOKS = SHIPPED / "notebooks"
LAST_OF_THE_EVENING = 9


@dataclass(frozen=True)
class Lesson:
    name: str  # Its notebook is NAME.ipynb, and its coaching is in lessonNAME.py.
    title: str
    exercises: list[str]
    bonus: str = ""  # The one of its exercises that `progress` does not wait for.

    @property
    def number(self) -> int:
        return int(self.name[:2])

    @property
    def in_the_evening(self) -> bool:
        return self.number <= LAST_OF_THE_EVENING

    @property
    def file(self) -> str:
        """The notebook's place in a workspace."""
        return f"{self.name}.ipynb" if self.in_the_evening else f"going_further/{self.name}.ipynb"

    @property
    def path(self) -> Path:
        """The notebook in a checkout. Workspaces get theirs from `originals`."""
        return NOTEBOOKS / self.file


LESSONS = [
    Lesson("00_getting_ready", "Getting ready", ["greet"]),
    Lesson("01_load_csv", "Load the file", ["read_lines"]),
    Lesson("02_split_columns", "Split the columns", ["split_columns"]),
    Lesson("03_strip_header", "Drop the header", ["drop_header"]),
    Lesson("04_parse_ints", "From text to numbers", ["parse_ints"]),
    Lesson("05_build_records", "Build the examples", ["to_examples"]),
    Lesson("06_distance", "Distance", ["distance"]),
    Lesson("07_classifier", "The classifier", ["classify", "train"], bonus="train"),
    Lesson("08_validation_accuracy", "How good is it?", ["accuracy"]),
    Lesson("09_beat_472", "Beat 472", []),
    Lesson(
        "10_draw_a_digit",
        "Draw a digit",
        ["crop", "size_in_box", "resize_row", "center_of_mass", "center"],
    ),
    Lesson("11_numpy", "NumPy", ["split_table", "distances_from"]),
    Lesson("12_all_at_once", "All at once", ["squared_distances", "predict_all", "chunks_of"]),
    Lesson(
        "13_k_neighbors",
        "More neighbors",
        ["nearest_labels", "vote", "NeighborVote", "cross_validate"],
    ),
    Lesson(
        "14_distances_and_blur",
        "Distances and blur",
        ["manhattan", "power_distance", "fewer_grays", "blur"],
    ),
    Lesson(
        "15_metrics_and_titanic",
        "Metrics and the Titanic",
        ["fraction_correct", "precision", "recall", "f1", "title_of", "rescale"],
    ),
    Lesson(
        "16_templates", "Templates", ["lcd_drawing", "drawing_to_image", "stretch", "average_image"]
    ),
    Lesson(
        "17_learn_weights",
        "Learn the weights",
        [
            "weighted_sums",
            "softmax",
            "cross_entropy",
            "slope_at",
            "score_errors",
            "layer_gradients",
            "train_epoch",
        ],
    ),
    Lesson(
        "18_hidden_layer",
        "A hidden layer",
        [
            "relu",
            "new_network",
            "forward",
            "pass_back",
            "backward",
            "step_downhill",
            "train_network",
            "shift_images",
        ],
    ),
    Lesson(
        "19_patch_features",
        "Patch features",
        ["cut_patches", "move_centers", "pool", "whiten"],
    ),
    Lesson(
        "20_fast_search",
        "Fast search",
        ["project", "leftover_lengths", "pruned_nearest", "worth_measuring"],
    ),
    Lesson(
        "21_elastic_matching",
        "Elastic matching",
        ["moved_copies", "patch_sums", "sobel", "elastic_distance", "weighted_vote"],
    ),
]
