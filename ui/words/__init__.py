"""The core's values and reason codes, in the person's language."""
