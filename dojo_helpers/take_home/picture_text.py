"""The part of a program to take home that reads picture files."""

from dojo_helpers.coach.saving.reference import source_text


def picture_text() -> str:
    """Text that defines `picture_to_pixels(path, doodle=False)`, and runs without the dojo."""
    return source_text("dojo_helpers.take_home.picture_reading", "picture_to_pixels")
