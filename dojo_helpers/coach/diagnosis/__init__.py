"""Finding why an answer failed, and saying so in plain words."""
