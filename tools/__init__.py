"""For maintainers: regenerating files and retraining the reader. Not shipped."""
