"""Sends a test set to models, scores their replies and ranks the models."""

from catscore.runs._requests import RunSettings
from catscore.runs._run import Outcome, Run

__all__ = ["Outcome", "Run", "RunSettings"]
