"""Finds the areas' keywords in a text."""

from catscore._matching.hits import Hit, Hits, Match
from catscore._matching.korean.spelling import word_spans
from catscore._matching.matcher import Matcher
from catscore._matching.wordlist import WordList, word_files

__all__ = ["Hit", "Hits", "Match", "Matcher", "WordList", "word_files", "word_spans"]
