"""Renders a template as one file that needs nothing else, and that may load nothing else."""

import base64
import hashlib
from pathlib import Path
from typing import Any, BinaryIO

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from catscore_plugins.exporters.display import clipped, interval, number, visible

TEMPLATES = Path(__file__).with_name("templates")


def write_page(file: BinaryIO, name: str, **values: Any) -> None:
    """`name.html` with `style.css` and `name.js` inlined. The policy allows those two by their hashes."""
    style, script = ((TEMPLATES / asset).read_text("utf-8") for asset in ("style.css", f"{name}.js"))
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'"
    )
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"clipped": clipped, "interval": interval, "number": number, "visible": visible}
    template = environment.get_template(f"{name}.html")
    for text in template.generate(values, style=style, script=script, policy=policy):
        file.write(text.encode())


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
