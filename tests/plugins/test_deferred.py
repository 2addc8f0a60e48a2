import subprocess
import sys


def test_a_scorer_imports_no_format_that_it_has_not_used():
    script = "import sys, catscore; catscore.Scorer(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "catscore_plugins.exporters" in modules
    assert not [name for name in modules if name.startswith("catscore_plugins.exporters.")]
    assert {"catscore_plugins.readers.table", "jinja2", "python_calamine", "xlsxwriter"}.isdisjoint(modules)
