"""Hints, reviews and the comparison with Expert, as data. NumPy is imported only when the work starts."""
