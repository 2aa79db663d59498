"""Reading data: MNIST, files of digits, and tables."""
