"""Figures and users' text as the cells of a summary or a comparison."""

from catscore_cli.terminal import printable, width

NAME_WIDTH = 40


def number(value: float | None, style: str = ".1f") -> str:
    return "-" if value is None else format(value, style.replace(".", "z."))  # Never -0.0.


def interval(bounds: tuple[float, float] | None, style: str = ".1f") -> str:
    return "-" if bounds is None else " to ".join(number(bound, style) for bound in bounds)


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def shorten(text: str, columns: int) -> str:
    """Printable text that takes up no more than `columns`."""
    text = printable(text[: 3 * columns + 1])  # A decomposed syllable is up to three characters.
    if width(text) <= columns:
        return text
    while text and width(text) > columns - 3:
        text = text[:-1]
    return f"{text}..."


def short_name(name: str) -> str:
    """Cut in the middle, as paths and models' tags differ at their ends."""
    if shorten(name, NAME_WIDTH) == printable(name):
        return printable(name)
    end = printable(name[-NAME_WIDTH:])
    while width(end) > NAME_WIDTH // 2:
        end = end[1:]
    return shorten(name, NAME_WIDTH // 2) + end
