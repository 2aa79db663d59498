"""What `solution()` shows: one module for each lesson, named like its notebook."""
