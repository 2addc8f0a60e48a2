"""Third-party distributions, laid out on the import path as pip would leave them.

PYTEST_DONT_REWRITE: tests import this module before pytest loads it as a plugin.
"""

import importlib
import sys
from textwrap import dedent

import pytest

IMPORTS = "import sys\nfrom pathlib import Path\nfrom catscore import *\n"


def area_source(
    name="Fish", judge="return [Reason(5, 'fish', '생선', hits)] if hits.said() else []", **facts
):
    """A plugin with one area. `judge` and `facts` are Python source."""
    facts = {"max": "5", "words": "{'fish': ['고등어']}"} | facts
    arguments = ", ".join(f"{key}={value}" for key, value in facts.items())
    return (
        f"def judge(sample, hits):\n    {judge}\n"
        f"@hookimpl\ndef catscore_area():\n    return Area(name={name!r}, judge=judge, {arguments})\n"
    )


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.env = {"PYTHONPATH": str(folder)}
        self.modules = []

    def install(self, source, plugin="fish", distribution="acme-fish", version="1.0", entry_points=None):
        module = distribution.replace("-", "_")
        self.modules.append(module)
        (self.folder / f"{module}.py").write_text(IMPORTS + dedent(source), encoding="utf-8")
        info = self.folder / f"{module}.dist-info"
        info.mkdir(exist_ok=True)
        facts = f"Metadata-Version: 2.1\nName: {distribution}\nVersion: {version}\n"
        (info / "METADATA").write_text(facts, encoding="utf-8")
        entry_points = entry_points or f"[catscore]\n{plugin} = {module}\n"
        (info / "entry_points.txt").write_text(entry_points, encoding="utf-8")
        importlib.invalidate_caches()


@pytest.fixture
def site(tmp_path, monkeypatch):
    """What is installed here is seen by this process, and by a command run with `env=site.env`."""
    site = Site(tmp_path / "site")
    site.folder.mkdir()
    monkeypatch.syspath_prepend(site.folder)
    yield site
    for module in site.modules:
        sys.modules.pop(module, None)
