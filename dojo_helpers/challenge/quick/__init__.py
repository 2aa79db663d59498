"""A quick copy of an attendee's `distance`, which measures millions of pairs at once.

`tracing` runs the function once, on stand-ins for the numbers, and gets the formula that it
computes. `measuring` works that formula out with NumPy, for many pairs at a time.
"""
