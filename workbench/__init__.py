"""Write logic-grid puzzles in English; prove, hint, seal and referee them.

The names are those of `workbench.api`. They load on first use, so that the command starts fast.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from workbench.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        # `from workbench import disk` asks here before it looks for the module.
        from importlib.util import find_spec

        if name.isidentifier() and not find_spec(f"{__name__}.{name}"):
            api = import_module("workbench.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'workbench' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return import_module("workbench.api").__all__
