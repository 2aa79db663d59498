"""Lesson 06: distance."""

from dojo_coaching.samples import made_up_pixels
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.distance import distance

EXERCISES = [
    Exercise(
        distance,
        cases=[
            Case(a=[0, 3], b=[4, 0]),
            Case(a=[4, 6, 15], b=[1, 2, 3]),
            Case(a=[5, 9, 200], b=[5, 9, 200]),
            Case(a=[10], b=[3]),
            Case(a=[0, 255, 7, 200, 7], b=[255, 0, 30, 20, 1]),
            Case(
                about="The images are made up, with 784 pixels each.",
                a=made_up_pixels(1),
                b=made_up_pixels(2),
            ),
            Case(
                about="The images have 900 pixels each: one is all white, the other all black.",
                a=[255] * 900,
                b=[0] * 900,
            ),
        ],
        hints=(
            "What do you do with one pair of pixels? "
            "And how do you get one number from all the pairs, however many there are?",
            "`zip(a, b)` gives the pairs, `** 2` squares a difference, `+=` adds it to a total, "
            "and `math.sqrt` takes the square root.",
            """
            Fill in the blanks:
            ```
            def distance(a, b):
                total = 0
                for x, y in ____:
                    total += ____
                return math.sqrt(____)
            ```
            """,
        ),
        why="`zip` pairs the pixels up, so the same loop works for 2 pixels and for 784.",
        mistakes=[
            Mistake(
                "only_last_pixel",
                "Only the last pair of pixels counts. Add each square to the total with `+=`, "
                "on a line that is inside the loop.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total = (x - y) ** 2
                    return math.sqrt(total)
                """,
            ),
            Mistake(
                "squared_before_subtracting",
                "You square a pixel, and not the difference. Python does `**` and `*` before "
                "`-`, so put parentheses around the subtraction.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += x - y**2
                    return math.sqrt(total)
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += x**2 - y**2
                    return math.sqrt(total)
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += x - y**2
                    return total
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += x**2 - y**2
                    return total
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += x - y**2
                    return total**0.5
                """,
            ),
            Mistake(
                "differences_not_squared",
                "You add up the differences without squaring them, so +3 and -4 cancel out, and "
                "the total can be negative. Square each difference, then add.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += x - y
                    return math.sqrt(total)
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += x - y
                    return total
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += y - x
                    return math.sqrt(total)
                """,
            ),
            Mistake(
                "squared_after_adding",
                "It looks as if you add the differences first and square the total (or drop its "
                "sign), so +3 and -4 cancel out. Square each difference, then add.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += x - y
                    return math.sqrt(total**2)
                """,
            ),
            Mistake(
                "doubled_not_squared",
                "`* 2` doubles a number. To square it, you need two stars.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += (x - y) * 2
                    return math.sqrt(total)
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += (x - y) * 2
                    return total
                """,
            ),
            Mistake(
                "arithmetic_on_whole_lists",
                "Python can't subtract one whole list from another. Work on one pair of pixels "
                "at a time, in a loop: `zip` makes the pairs.",
                """
                def distance(a, b):
                    return math.sqrt(sum((a - b) ** 2))
                """,
            ),
            Mistake(
                "absolute_differences",
                "You add up the sizes of the differences. That is a real distance too, called "
                "Manhattan, but this one adds up their squares. Take the square root once, "
                "after adding.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += abs(x - y)
                    return total
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += abs(x - y)
                    return math.sqrt(total)
                """,
            ),
            Mistake(
                "root_inside_the_loop",
                "You take the square root of the total in every round of the loop. Take it "
                "once, after the loop.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += (x - y) ** 2
                        total = math.sqrt(total)
                    return total
                """,
            ),
            Mistake(
                "every_pixel_with_every_other",
                "A loop inside a loop compares each pixel with every pixel of the other image. "
                "Compare only pixels in the same place: one loop, with `zip`.",
                """
                def distance(a, b):
                    total = 0
                    for x in a:
                        for y in b:
                            total += (x - y) ** 2
                    return math.sqrt(total)
                """,
            ),
            Mistake(
                "zip_missing",
                "This splits one whole image into two names. To get one pixel from each image "
                "at a time, loop over `zip(a, b)`.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in a, b:
                        total += (x - y) ** 2
                    return math.sqrt(total)
                """,
            ),
            Mistake(
                "pixels_not_subtracted",
                "You add the two pixels. Distance is about how they differ, so subtract one "
                "from the other.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += (x + y) ** 2
                    return math.sqrt(total)
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += x**2 + y**2
                    return math.sqrt(total)
                """,
            ),
            Mistake(
                "halved_not_rooted",
                "Your result is half of the sum of squares. Python reads `** 1/2` as power 1, "
                "then divide by 2. For a square root, use `math.sqrt`.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += (x - y) ** 2
                    return total ** 1 / 2
                """,
            ),
            Mistake(
                "fixed_number_of_pixels",
                "Only the first two pixels count. Real images have 784, so let a loop go "
                "through all the pairs.",
                """
                def distance(a, b):
                    return math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)
                """,
            ),
            Mistake(
                "averaged",
                "You divide by the number of pixels. This distance uses the sum, and not the "
                "average.",
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += (x - y) ** 2
                    return math.sqrt(total / len(a))
                """,
                """
                def distance(a, b):
                    total = 0
                    for x, y in zip(a, b):
                        total += (x - y) ** 2
                    return math.sqrt(total) / len(a)
                """,
            ),
            Mistake(
                "same_pixel_each_time",
                "Every round looks at index 0 of one image. Use the loop variable as the index "
                "in both.",
                """
                def distance(a, b):
                    total = 0
                    for i in range(len(a)):
                        total += (a[i] - b[0]) ** 2
                    return math.sqrt(total)
                """,
            ),
        ],
        forms={"if you skip the square root": lambda rooted: rooted**2},
    )
]
