"""Keeping answers as Python text, and bringing them back."""
