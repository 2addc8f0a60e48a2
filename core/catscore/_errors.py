"""The errors that users can act on. Anything else that escapes is a bug."""


class CatscoreError(Exception):
    """The message says what is wrong and where, and needs no traceback."""


class PluginError(CatscoreError):
    """A plugin is broken, clashes with another, or misbehaves."""


class SettingsError(CatscoreError, ValueError):
    """A setting or a word list is not valid."""


class FileError(CatscoreError):
    """A file as a whole cannot be read or written."""

    rubric: str | None = None
    """The rubric that the file is plainly meant for, if it has nothing for the one in use."""


class RowError(CatscoreError, ValueError):
    """One row cannot be scored. In a batch it becomes an error row, and the others go on."""


class AreaError(RowError, PluginError):
    """An area crashed on one row."""
