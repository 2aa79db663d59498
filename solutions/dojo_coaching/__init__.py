"""Cases, hints and known mistakes: one module for each lesson, named like its notebook."""
