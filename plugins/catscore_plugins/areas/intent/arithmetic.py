"""From ratings to a score."""

from collections.abc import Mapping
from statistics import mean

from catscore import RowError

REQUIRED = {
    "debugging": ("clarity", "problem_relevance"),
    "optimization": ("clarity", "problem_relevance", "rules"),
    "test_case": ("clarity", "examples"),
    "generation": ("clarity", "examples", "problem_relevance"),
    "rule_setting": ("clarity", "rules"),
    "follow_up": ("clarity", "context"),
    "hint_or_query": ("clarity", "problem_relevance"),
}


def points(intent: str, ratings: Mapping[str, float], base_weight: float = 0.85) -> tuple[int, int]:
    """The rounded mean of the required criteria, and the score."""
    if missing := [name for name in REQUIRED[intent] if name not in ratings]:
        raise RowError(f"{intent} needs a rating for {', '.join(missing)}")
    base = mean(ratings[name] for name in REQUIRED[intent])
    optional = [rating for name, rating in ratings.items() if name not in REQUIRED[intent] and rating > 0]
    bonus = 0.2 * mean(optional or [0])
    return int(base + 0.5), int(min(100, max(base, base_weight * base + bonus)) + 0.5)
