"""Explainable scores for a Korean game cat's replies, and for prompts to a coding assistant."""

from catscore._area import Area, AreaInfo, CannotJudge, Reason, Rule, no_context
from catscore._batch import score_files
from catscore._catalog import AreaEntry, Catalog, list_areas
from catscore._config import load_settings
from catscore._conversation import read_messages
from catscore._encoding import utf8_blocks
from catscore._errors import CatscoreError, FileError, PluginError, RowError, SettingsError
from catscore._formats import BadRow, Exporter, Reader, Writer
from catscore._hookspecs import ScoringArea, hookimpl
from catscore._layout import field_for
from catscore._matching import Hit, Hits, word_files
from catscore._plugins import Plugins, load_plugins
from catscore._prints import prints_diverted
from catscore._result import Evidence, Result, ScoredRow
from catscore._rubrics import Rubric
from catscore._sample import Sample
from catscore._scorer import Scorer, score
from catscore._settings import AreaSettings, Server, Settings
from catscore._summary import Summary, summarize

__all__ = [
    "Area",
    "AreaEntry",
    "AreaInfo",
    "AreaSettings",
    "BadRow",
    "CannotJudge",
    "Catalog",
    "CatscoreError",
    "Evidence",
    "Exporter",
    "FileError",
    "Hit",
    "Hits",
    "PluginError",
    "Plugins",
    "Reader",
    "Reason",
    "Result",
    "RowError",
    "Rubric",
    "Rule",
    "Sample",
    "ScoredRow",
    "Scorer",
    "ScoringArea",
    "Server",
    "Settings",
    "SettingsError",
    "Summary",
    "Writer",
    "field_for",
    "hookimpl",
    "list_areas",
    "load_plugins",
    "load_settings",
    "no_context",
    "prints_diverted",
    "read_messages",
    "score",
    "score_files",
    "summarize",
    "utf8_blocks",
    "word_files",
]
