"""How well a person plays, from their decisions alone, and how their cards have run.

Only ``losses`` and ``worth`` import NumPy, and the other modules import them late.
"""
