"""Two policies in plain Python: a café regular's rules of thumb, and a beginner's."""

from trix.ai.rules_of_thumb.beginner import as_a_beginner
from trix.ai.rules_of_thumb.regular import by_rules_of_thumb

__all__ = ["as_a_beginner", "by_rules_of_thumb"]
