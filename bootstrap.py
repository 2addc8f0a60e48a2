"""Runs a command in ./.venv, after installing the project there if need be. It needs only Python.

python bootstrap.py catscore --help
python bootstrap.py pytest
"""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")


def install(extras: str) -> None:
    digest = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes() + extras.encode()).hexdigest()
    installed = ENVIRONMENT / f"installed-{digest[:12]}"
    if not installed.exists():
        print(f"Installing into {ENVIRONMENT}", file=sys.stderr)
        venv.create(ENVIRONMENT, with_pip=True)
        pip = [str(PROGRAMS / "python"), "-m", "pip", "--disable-pip-version-check"]
        if subprocess.call(
            [*pip, "install", "--quiet", "--editable", f"{PROJECT}{extras}"], stdout=sys.stderr
        ):
            sys.exit("The installation failed.")
        installed.touch()


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("catscore needs Python 3.11 or later.")
    if sys.argv[1:2] not in (["catscore"], ["pytest"]):
        sys.exit(__doc__)
    install("[test]" if sys.argv[1] == "pytest" else "")
    sys.exit(subprocess.call([str(PROGRAMS / sys.argv[1]), *sys.argv[2:]]))
