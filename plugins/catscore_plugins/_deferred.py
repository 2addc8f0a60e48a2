"""Every command loads every plugin, but uses one or two formats at most."""

from collections.abc import Callable
from functools import cache, partial
from pkgutil import resolve_name
from typing import Any

_resolve = cache(resolve_name)


def deferred(name: str, **keywords: Any) -> Callable[..., Any]:
    """Calls `module:function` of this package, importing it on first use. It pickles."""
    return partial(_call, f"{__package__}.{name}", **keywords)


def _call(name: str, /, *arguments: Any, **keywords: Any) -> Any:
    return _resolve(name)(*arguments, **keywords)
