"""The tour, each day's match, and matches shared with a friend."""
