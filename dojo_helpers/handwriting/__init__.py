"""Reading real handwriting: the pad, saved drawings, photos and the default model."""
