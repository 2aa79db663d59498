"""What the `dojo` command runs. Only `cli` imports this package."""
