"""Showing things: notes, ASCII art and pictures."""
