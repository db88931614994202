"""How well a person plays, from their decisions alone, and how their cards have run."""
