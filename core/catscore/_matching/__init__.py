"""Finds the areas' keywords in a text. docs/architecture.md shows how the modules fit together."""

from catscore._matching.hits import Hit, Hits, wordless
from catscore._matching.korean.spelling import word_spans
from catscore._matching.matcher import Matcher
from catscore._matching.matches import Runs
from catscore._matching.wordlist import WordList, word_files

__all__ = ["Hit", "Hits", "Matcher", "Runs", "WordList", "word_files", "word_spans", "wordless"]
