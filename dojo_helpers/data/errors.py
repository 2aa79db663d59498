"""The error for a file that can't be used."""


class FileError(ValueError):
    """Its message names the file and the cause, so a notebook shows it with no traceback."""

    def _render_traceback_(self) -> list[str]:
        return [f"✗ {self}"]
