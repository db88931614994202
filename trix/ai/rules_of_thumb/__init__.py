"""Easy and Medium: players that follow rules of thumb, in plain Python."""

from trix.ai.rules_of_thumb.players import easy, medium

__all__ = ["easy", "medium"]
