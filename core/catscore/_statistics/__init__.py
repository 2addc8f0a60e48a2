"""The statistics behind summaries and comparisons. The tests hold them to SciPy's."""

from catscore._statistics.clusters import ReplyClusters, checksums
from catscore._statistics.estimates import Estimate, Interval, clustered_mean, holm, mean_of, quartiles_of

__all__ = [
    "Estimate",
    "Interval",
    "ReplyClusters",
    "checksums",
    "clustered_mean",
    "holm",
    "mean_of",
    "quartiles_of",
]
