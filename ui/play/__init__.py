"""The turn loop: whose move it is, how long each moment lasts, and the computer players."""
