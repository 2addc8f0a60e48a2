import runpy
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts" / "rule_reference.py"


def test_the_rule_reference_is_current():
    script = runpy.run_path(str(SCRIPT))
    assert script["PAGE"].read_text("utf-8") == script["render"](), "run python scripts/rule_reference.py"
