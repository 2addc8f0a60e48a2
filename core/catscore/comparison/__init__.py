"""Says which of several models scores better on the same cases, or that the data cannot tell."""

from catscore.comparison._cases import Answer, Case, Reply
from catscore.comparison._compare import compare_files
from catscore.comparison._comparison import Comparison
from catscore.comparison._leaderboard import Standing
from catscore.comparison._pairs import Move, Pair

__all__ = ["Answer", "Case", "Comparison", "Move", "Pair", "Reply", "Standing", "compare_files"]
