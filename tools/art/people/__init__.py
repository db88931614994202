"""The people, in the coordinates of faces.py: the shoulders lie near y = 60, the table at 100."""
