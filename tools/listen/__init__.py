"""Play the game by ear, through the real Orca: ``python -m tools.listen --help``."""
