"""The language in use, and the words that features share."""
