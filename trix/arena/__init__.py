"""Measuring one player against another on duplicate deals."""
