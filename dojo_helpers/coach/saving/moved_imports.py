"""Migrating stored code: its imports from the dojo may name a module that has since moved."""

import re
from contextlib import suppress
from importlib import import_module

# Stored code has one such line for each name.
OUR_IMPORT = re.compile(r"(?m)^from (dojo_(?:helpers|solutions)[\w.]*) import (\w+)")


def _has(module: str, name: str) -> bool:
    with suppress(ImportError):
        found = import_module(module)
        return name in getattr(found, "__all__", []) or name in vars(found)
    return False


def _current_import(line: re.Match[str]) -> str:
    module, name = line.groups()
    last = module.rpartition(".")[2]
    places = [module, "dojo_helpers", "dojo_solutions.models"]
    places += [f"dojo_solutions.lessons.{last}", f"dojo_solutions.models.{last}"]
    return f"from {next((it for it in places if _has(it, name)), module)} import {name}"


def with_current_imports(text: str) -> str:
    """The same code, with each name from the dojo imported from where it is today."""
    return OUR_IMPORT.sub(_current_import, text)
