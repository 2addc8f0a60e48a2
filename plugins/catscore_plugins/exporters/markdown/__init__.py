"""The report and the leaderboard in GitHub-flavoured Markdown."""

from catscore import Exporter
from catscore_plugins.exporters.markdown.comparison import write_comparison
from catscore_plugins.exporters.markdown.report import MarkdownWriter, encode

EXPORTER = Exporter(
    extensions=(".md", ".markdown"), open=MarkdownWriter, prepare=encode, compare=write_comparison
)
