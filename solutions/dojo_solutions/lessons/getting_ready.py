"""Lesson 00: a first function."""


def greet(name: str) -> str:
    return "Hello, " + name + "!"
