"""The default model, which reads drawings and photos."""
