"""Lesson 01: read_lines."""

from typing import Any

from dojo_coaching.samples import HEADER, REAL_LENGTH, all_are, as_lists
from dojo_coaching.spec import Case, Exercise, Mistake, TextFile
from dojo_solutions.lessons.load_csv import read_lines

TEN_LINES = "".join(f"{label}" + ",0,0,0,0,0,255,0" * 112 + "\n" for label in range(10))
LONG_TEXT = ",".join(HEADER) + "\n" + TEN_LINES * (REAL_LENGTH * 102 // 1000)


def _without_line_ends(lines: Any) -> Any:
    lines = as_lists(lines)
    return [line.rstrip("\r\n") for line in lines] if all_are(str, lines) else lines


def _file(name: str, text: str, about: str = "") -> Case:
    lines = text.count("\n")
    return Case(about=about or f"The file has {lines:,} lines.", path=TextFile(name, text))


EXERCISES = [
    Exercise(
        read_lines,
        cases=[
            _file("tiny.csv", "label,pixel0\n7,255\n1,30\n"),
            _file("spaces.csv", "label,top left,top right\n4,0,12\n4,0,12\n9,80,0\n"),
            _file("short.csv", "label,pixel0\n3,128", "The file has no line break at its end."),
            _file("long.csv", LONG_TEXT),
        ],
        hints=(
            "There are two jobs: get the text out of the file, then cut it into lines. "
            "Which line of the example above does each job?",
            "`with open(path) as file:` opens a file. `file.read()` gives all of its text, "
            "and a string's `splitlines()` method gives a list of its lines.",
            """
            Fill in the blanks:
            ```
            def read_lines(path):
                with open(____) as file:
                    text = ____
                return ____
            ```
            """,
        ),
        why="`with` closes the file for you, and `splitlines` leaves no line breaks or empty "
        "last line behind.",
        mistakes=[
            Mistake(
                "one_long_string",
                "You return the whole text as one string. Cut it into a list of lines with "
                "`splitlines()`.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.read()
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.read().strip()
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        return [file.read()]
                """,
            ),
            Mistake(
                "empty_last_line",
                "The text ends in a line break, so `split` leaves an empty line at the end. "
                "`splitlines()` does not.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.read().split("\\n")
                """,
            ),
            Mistake(
                "counts_the_lines",
                "You return a length, as the example above does. Leave out `len`, and return "
                "the list of lines itself.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return len(file.read())
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        return len(file.read().splitlines())
                """,
            ),
            Mistake(
                "only_first_line",
                "Only the first line is read. `readline` reads one line; `read` gives the text "
                "of all of them.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.readline()
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.readline().splitlines()
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.readline().strip()
                """,
            ),
            Mistake(
                "header_dropped_early",
                "The first line is missing. Keep every line here: the header goes in a later "
                "lesson.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.read().splitlines()[1:]
                """,
            ),
            Mistake(
                "split_at_commas_early",
                "You cut the text at its commas. That comes in the next lesson. Here each line "
                "stays one string.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.read().split(",")
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        return [line.split(",") for line in file.read().splitlines()]
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        return [line.split(",") for line in file]
                """,
            ),
            Mistake(
                "method_not_called",
                "A method is named but not called, so you return the method itself. Put `()` "
                "after its name.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.read().splitlines
                """,
            ),
            Mistake(
                "returns_the_file",
                "You return the file itself, and not what is in it. `file.read()` gives its text.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file
                """,
            ),
            Mistake(
                "path_not_opened",
                "`path` only says where the file is. Open it with `with open(path) as file:`, "
                "and read from `file`.",
                """
                def read_lines(path):
                    return path.read().splitlines()
                """,
                """
                def read_lines(path):
                    return path.splitlines()
                """,
                """
                def read_lines(path):
                    return path.readlines()
                """,
            ),
            Mistake(
                "file_not_read",
                "`splitlines` belongs to a string, and this is still a file. Get its text with "
                "`read()` first.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.splitlines()
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.split("\\n")
                """,
            ),
            Mistake(
                "split_at_spaces",
                "`split()` also cuts at spaces, so one line can fall apart. `splitlines()` cuts "
                "only at line breaks.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.read().split()
                """,
            ),
            Mistake(
                "file_read_twice",
                "No lines come back. A file can be read only once: a second `read` finds "
                "nothing left. Read it once, and return the lines of that text.",
                """
                def read_lines(path):
                    with open(path) as file:
                        text = file.read()
                        return file.read().splitlines()
                """,
            ),
            Mistake(
                "last_line_lost",
                "The last line is lost. `splitlines()` leaves no empty line at the end, so "
                "there is nothing to cut off.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.read().splitlines()[:-1]
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        return file.read().split("\\n")[:-1]
                """,
            ),
            Mistake(
                "single_characters",
                "A loop over a string gives one character at a time. `splitlines()` gives its "
                "lines.",
                """
                def read_lines(path):
                    with open(path) as file:
                        return list(file.read())
                """,
            ),
            Mistake(
                "opened_for_writing",
                'The `"w"` or `"a"` opens the file for writing. To read it, `open(path)` is '
                "enough.",
                """
                def read_lines(path):
                    with open(path, "w") as file:
                        return file.read().splitlines()
                """,
            ),
            Mistake(
                "only_last_line",
                "Only the last line is kept. Return all of them: `splitlines()` makes the whole "
                "list.",
                """
                def read_lines(path):
                    with open(path) as file:
                        for line in file:
                            lines = line
                        return lines
                """,
                """
                def read_lines(path):
                    with open(path) as file:
                        for line in file:
                            lines = [line]
                        return lines
                """,
            ),
        ],
        view=_without_line_ends,
    )
]
