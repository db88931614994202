"""The rules, with pictures that the core scores."""
