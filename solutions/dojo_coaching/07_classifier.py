"""Lesson 07: classify and train."""

from dojo_coaching.samples import LONG, long_rows, made_up_pixels
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.lessons.classifier import classify, train


def _examples(*rows: list[int]) -> list[Example]:
    return [Example(row[0], row[1:]) for row in rows]


THREE = _examples([7, 0, 10], [4, 200, 190], [3, 90, 100])
SIX = _examples([5, 60, 60], [8, 250, 9], [6, 40, 30], [9, 12, 14], [9, 200, 220], [2, 25, 45])
FAR = [Example(label, [level] * 784) for label, level in [(6, 10), (8, 45), (5, 0), (3, 30)]]
MADE_UP = [Example(label, made_up_pixels(label)) for label in (4, 9, 2, 7, 5)]
SMUDGED = [min(255, pixel + 9) for pixel in made_up_pixels(7)]
# Only the last one is a 4, and only it has a pixel over 199.
MANY = [*(Example(row[0] % 4, row[1:]) for row in long_rows()), Example(4, [255, 255])]

EXERCISES = [
    Exercise(
        classify,
        cases=[
            Case(pixels=[210, 180], examples=THREE),
            Case(pixels=[3, 6], examples=THREE),
            Case(pixels=[80, 120], examples=THREE),
            Case(pixels=[10, 10], examples=SIX),
            Case(pixels=[9, 0, 70], examples=_examples([5, 9, 9, 9], [0, 9, 0, 70], [8, 0, 0, 60])),
            Case(
                pixels=[100, 100],
                examples=_examples([2, 150, 100], [6, 130, 130], [2, 40, 161], [9, 255, 250]),
            ),
            Case(pixels=[0, 0], examples=_examples([1, 5, 2], [8, 5, 1], [6, 3, 5])),
            Case(
                about="The images are made up, with 784 pixels.", pixels=SMUDGED, examples=MADE_UP
            ),
            Case(
                about="The images have 784 pixels, and even the nearest is 5,880 away.",
                pixels=[255] * 784,
                examples=FAR,
            ),
            Case(about=LONG, pixels=[250, 250], examples=MANY),
        ],
        hints=(
            "You look at the examples one by one. What two things must you remember as you go?",
            "Keep the smallest distance so far, and that example's label. Start the distance at "
            "`math.inf`, which is larger than any number. Replace both for a nearer one.",
            """
            Fill in the blanks:
            ```
            def classify(pixels, examples):
                best_distance = math.inf
                best_label = None
                for example in examples:
                    this_distance = distance(____, ____)
                    if ____ < ____:
                        best_distance = ____
                        best_label = ____
                return ____
            ```
            """,
        ),
        why="One pass through the examples is enough, because the loop remembers the best so far.",
        mistakes=[
            Mistake(
                "best_distance_not_updated",
                "You get the label of the last example, however far it is. Only when a distance "
                "is smaller than the best so far, remember both that distance and that label. "
                "Return the label that you remembered.",
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_label = example.label
                    return best_label
                """,
            ),
            Mistake(
                "best_distance_stays",
                "The best distance never changes. When you find a nearer example, remember its "
                "distance as well as its label.",
                """
                def classify(pixels, examples):
                    best_distance = distance(pixels, examples[0].pixels)
                    best_label = examples[0].label
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_label = example.label
                    return best_label
                """,
            ),
            Mistake(
                "best_starts_too_low",
                "No example is ever chosen, so you return your starting value. The best "
                "distance starts at infinity, not at 0, and a better one is smaller: `<`.",
                """
                def classify(pixels, examples):
                    best_distance = 0
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d > best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
                """
                def classify(pixels, examples):
                    best_distance = 0
                    best_label = 0
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
            ),
            Mistake(
                "returns_the_distance",
                "You return the smallest distance. Return the label of the example that has it.",
                """
                def classify(pixels, examples):
                    return min(distance(pixels, example.pixels) for example in examples)
                """,
            ),
            Mistake(
                "returns_the_example",
                "You find the nearest example, and return more than its label. Return only its "
                "`.label`.",
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example
                    return best_label
                """,
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label, best_distance
                """,
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_distance, best_label
                """,
            ),
            Mistake(
                "distance_to_the_whole_example",
                "`distance` needs two lists of pixels, and here it gets a whole example. Give "
                "it `example.pixels`.",
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
            ),
            Mistake(
                "farthest_not_nearest",
                "You find the farthest example. The nearest has the smallest distance.",
                """
                def classify(pixels, examples):
                    best_distance = 0
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d > best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
            ),
            Mistake(
                "best_starts_at_a_guess",
                "Your best distance starts at a number that real distances exceed, so then no "
                "example is chosen. Start at `math.inf` (infinity), with `import math` above.",
                """
                def classify(pixels, examples):
                    best_distance = 1000
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
                """
                def classify(pixels, examples):
                    best_distance = 100
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
                """
                def classify(pixels, examples):
                    best_distance = 255
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
            ),
            Mistake(
                "first_example_wins",
                "You always get the label of the first example. Compare `pixels` with each "
                "example in turn, keep the nearest so far, and return only after the loop.",
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            return example.label
                    return best_label
                """,
            ),
            Mistake(
                "returns_the_position",
                "You return the index of the nearest example. Look that example up, and return "
                "its `.label`.",
                """
                def classify(pixels, examples):
                    distances = [distance(pixels, example.pixels) for example in examples]
                    return distances.index(min(distances))
                """,
            ),
            Mistake(
                "returns_the_pixels",
                "You return the pixels of the nearest example. Return its `.label`.",
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.pixels
                    return best_label
                """,
            ),
            Mistake(
                "lists_subtracted",
                "Python can't subtract one list of pixels from another. Your `distance` "
                "function says how different two images are: call it.",
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = abs(example.pixels - pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
            ),
            Mistake(
                "compares_with_the_previous",
                "Each distance is compared with the one before it, and not with the best so "
                "far. Change the best distance only inside the `if`.",
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_label = example.label
                        best_distance = d
                    return best_label
                """,
            ),
            Mistake(
                "distance_to_the_label",
                "`distance` needs two lists of pixels, and here it gets a label. Give it "
                "`example.pixels`.",
                """
                def classify(pixels, examples):
                    best_distance = math.inf
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.label)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
            ),
            Mistake(
                "compared_with_none",
                "A distance can't be compared with `None`. Start the best distance at "
                "`math.inf` (infinity), with `import math` above.",
                """
                def classify(pixels, examples):
                    best_distance = None
                    best_label = None
                    for example in examples:
                        d = distance(pixels, example.pixels)
                        if d < best_distance:
                            best_distance = d
                            best_label = example.label
                    return best_label
                """,
            ),
            Mistake(
                "smallest_label_wins",
                "`min` compares the examples by their labels here. It must compare their "
                "distances to `pixels`.",
                """
                def classify(pixels, examples):
                    return min((e.label, distance(pixels, e.pixels)) for e in examples)[0]
                """,
            ),
        ],
    ),
    Exercise(
        train,
        cases=[
            Case("train(examples)(pixels)", examples=THREE, pixels=[210, 180]),
            Case("train(examples)(pixels)", examples=THREE, pixels=[3, 6]),
            Case("train(examples)(pixels)", examples=SIX, pixels=[24, 47]),
            Case(
                "list(map(train(examples), images))",
                about="One model is asked about three images in turn.",
                examples=THREE,
                images=[[3, 6], [80, 120], [210, 180]],
            ),
            Case(
                "[model(pixels) for model in [train(first), train(second)]]",
                about="Two models are trained on different examples, and then both are asked.",
                first=_examples([1, 0, 20], [8, 250, 250]),
                second=_examples([6, 240, 200], [2, 5, 0]),
                pixels=[0, 0],
            ),
            Case(
                "train(examples)(pixels)",
                about="The images are made up, with 784 pixels.",
                examples=MADE_UP,
                pixels=SMUDGED,
            ),
            Case("train(examples)(pixels)", about=LONG, examples=MANY, pixels=[250, 250]),
        ],
        hints=(
            "`train` gets the examples now, and the image comes later. "
            "What kind of value can it return that waits for an image?",
            "A function that is defined inside another remembers the outer one's parameters. "
            "Let the inner one call `classify`. Return it by its name, with no parentheses.",
            """
            Fill in the blanks:
            ```
            def train(examples):
                def model(____):
                    return ____

                return ____
            ```
            """,
        ),
        why="The inner function remembers `examples`, so a model needs only the pixels.",
        mistakes=[
            Mistake(
                "model_called_too_early",
                "`train` has no image yet, so it can't call the model or `classify`. Define a "
                "function inside `train`, and return its name, with no parentheses after it.",
                """
                def train(examples):
                    def model(pixels):
                        return classify(pixels, examples)
                    return model()
                """,
            ),
            Mistake(
                "no_pixels_yet",
                "`train` has no `pixels`: they come later. Make `pixels` the parameter of a "
                "function inside `train`, and return the name of that function, with no "
                "parentheses.",
                """
                def train(examples):
                    return classify(pixels, examples)
                """,
            ),
            Mistake(
                "models_share_examples",
                "All your models share one list of examples, so training a second model changes "
                "the first. Use the parameter `examples` itself.",
                """
                def train(examples):
                    global kept
                    kept = examples
                    return lambda pixels: classify(pixels, kept)
                """,
            ),
            Mistake(
                "model_needs_two_arguments",
                "The model must need only the pixels. Define a function inside `train` with "
                "that one parameter: it can see `examples` by itself.",
                """
                def train(examples):
                    return classify
                """,
                """
                def train(examples):
                    def model(pixels, examples):
                        return classify(pixels, examples)
                    return model
                """,
            ),
            Mistake(
                "examples_not_passed_on",
                "`classify` needs two values: the pixels, and the examples that `train` was given.",
                """
                def train(examples):
                    def model(pixels):
                        return classify(pixels)
                    return model
                """,
            ),
            Mistake(
                "arguments_swapped",
                "`classify` takes the pixels first, and the examples second.",
                """
                def train(examples):
                    def model(pixels):
                        return classify(examples, pixels)
                    return model
                """,
            ),
            Mistake(
                "model_is_a_list",
                "You return a list. A model is a function: define one inside `train`, and "
                "return its name.",
                """
                def train(examples):
                    return examples
                """,
            ),
            Mistake(
                "model_takes_no_pixels",
                "The model needs one parameter, for the pixels of the image that it is asked "
                "about.",
                """
                def train(examples):
                    def model():
                        return classify(pixels, examples)
                    return model
                """,
            ),
            Mistake(
                "label_of_a_label",
                "`classify` gives a label already. Return that as it is, with no `.label`.",
                """
                def train(examples):
                    def model(pixels):
                        return classify(pixels, examples).label
                    return model
                """,
            ),
            Mistake(
                "model_expects_an_example",
                "The model gets plain pixels, and not an example. Leave out `.pixels`.",
                """
                def train(examples):
                    def model(example):
                        return classify(example.pixels, examples)
                    return model
                """,
            ),
            Mistake(
                "model_returns_a_function",
                "The model gives a function, not a label. `train` returns the inner function, "
                "and the inner function returns what `classify(...)` gives.",
                """
                def train(examples):
                    def model(pixels):
                        return classify
                    return model
                """,
            ),
        ],
    ),
]
