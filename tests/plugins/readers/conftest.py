import pytest

from catscore import Settings, load_plugins


@pytest.fixture
def numbered(tmp_path):
    """Each row of a file with its line number. The file is written first, if its content is given."""

    def read(name, content=None, **columns):
        path = tmp_path / name
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        reader = load_plugins(Settings(columns=columns)).readers[path.suffix]
        with path.open("rb") as file:
            parsed = [(line, reader.parse(item)) for line, item in reader.read(file)]
        return [(line, row) for line, row in parsed if row is not None]

    return read


@pytest.fixture
def rows(numbered):
    return lambda *arguments, **columns: [row for _, row in numbered(*arguments, **columns)]
