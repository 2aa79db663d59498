"""The lessons' answers, in `lessons`, and the finished models that build on them, in `models`."""
