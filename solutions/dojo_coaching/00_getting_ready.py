"""Lesson 00: greet."""

from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.getting_ready import greet

EXERCISES = [
    Exercise(
        greet,
        cases=[Case(name="Ada"), Case(name="Alan"), Case(name="Grace")],
        hints=(
            "Which parts of the greeting are always the same, and which part changes?",
            '`+` joins strings: `"rain" + "bow"` is `"rainbow"`. `return` hands the result back.',
            """
            Fill in the blanks:
            ```
            def greet(name):
                return ____ + ____ + ____
            ```
            """,
        ),
        why="It returns the greeting and prints nothing, so other code can use the result.",
        mistakes=[
            Mistake(
                "space_missing",
                "A space is missing after the comma. `+` adds no space, so put one inside the "
                "quotes.",
                """
                def greet(name):
                    return "Hello," + name + "!"
                """,
                """
                def greet(name):
                    return "Hello," + name
                """,
            ),
            Mistake(
                "exclamation_mark_missing",
                "The greeting must end in `!`. Join it on after the name, in quotes.",
                """
                def greet(name):
                    return "Hello, " + name
                """,
                """
                def greet(name):
                    return "Hello, " + name + "."
                """,
            ),
            Mistake(
                "comma_missing",
                "A comma and one space belong between `Hello` and the name. Put both inside the "
                "quotes.",
                """
                def greet(name):
                    return "Hello " + name + "!"
                """,
                """
                def greet(name):
                    return "Hello" + name + "!"
                """,
                """
                def greet(name):
                    return "Hello " + name
                """,
                """
                def greet(name):
                    return "Hello" + name
                """,
            ),
            Mistake(
                "parts_not_joined",
                "Commas between values keep them apart. Join the parts into one string with `+`.",
                """
                def greet(name):
                    return "Hello, ", name, "!"
                """,
                """
                def greet(name):
                    return "Hello,", name, "!"
                """,
                """
                def greet(name):
                    return "Hello,", name + "!"
                """,
                """
                def greet(name):
                    return "Hello, " + name, "!"
                """,
            ),
            Mistake(
                "same_name_every_time",
                "It greets Ada, whatever the name is. Use the parameter `name`, outside the "
                "quotes.",
                """
                def greet(name):
                    return "Hello, Ada!"
                """,
            ),
            Mistake(
                "capital_letters",
                "Python tells capital letters from small ones. Write `Hello` with only its "
                "first letter as a capital.",
                """
                def greet(name):
                    return "hello, " + name + "!"
                """,
                """
                def greet(name):
                    return "HELLO, " + name + "!"
                """,
            ),
            Mistake(
                "extra_space",
                "There is one space too many. Only the comma has a space after it, and the `!` "
                "has none before it.",
                """
                def greet(name):
                    return "Hello, " + name + " !"
                """,
                """
                def greet(name):
                    return "Hello, " + " " + name + "!"
                """,
                """
                def greet(name):
                    return "Hello , " + name + "!"
                """,
            ),
            Mistake(
                "hello_missing",
                "The greeting must start with `Hello, `. Join that on before the name.",
                """
                def greet(name):
                    return name
                """,
                """
                def greet(name):
                    return name + "!"
                """,
            ),
            Mistake(
                "text_without_quotes",
                "Text needs quotes. Without them, Python takes `Hello` for the name of a variable.",
                """
                def greet(name):
                    return Hello + ", " + name + "!"
                """,
            ),
            Mistake(
                "joined_as_in_another_language",
                "Python joins strings with `+`, and not with `&`.",
                """
                def greet(name):
                    return "Hello, " & name & "!"
                """,
            ),
            Mistake(
                "parts_in_the_wrong_order",
                "The parts are in the wrong order: first `Hello, `, then the name, then `!`.",
                """
                def greet(name):
                    return name + "Hello, " + "!"
                """,
                """
                def greet(name):
                    return "Hello, " + "!" + name
                """,
            ),
        ],
    )
]
