"""Lesson 01: from a file to its lines."""

from pathlib import Path


def read_lines(path: str | Path) -> list[str]:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    return text.splitlines()
