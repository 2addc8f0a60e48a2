"""Finds the areas' keywords in a text. docs/architecture.md shows how the modules fit together."""

from catscore._matching.hits import Hit, Hits, WordlessHit
from catscore._matching.korean.spelling import word_spans
from catscore._matching.matcher import Match, Matcher
from catscore._matching.wordlist import WordList, word_files

__all__ = ["Hit", "Hits", "Match", "Matcher", "WordList", "WordlessHit", "word_files", "word_spans"]
