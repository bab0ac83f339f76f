"""Keeps every name of an earlier release importable from the path that it had then.

Nothing else in the project may use these paths. `moved` says where each name is now. Whatever has
no successor with the same arguments is rebuilt in `adapters`.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from hgd_compat.moved import MOVED

_WITH_MOVED_NAMES = {old.partition(":")[0] for old in MOVED if ":" in old}


def _moved_name(module: str, name: str) -> object:
    if place := MOVED.get(f"{module}:{name}"):
        now_in, _, now_called = place.partition(":")
        return getattr(import_module(now_in), now_called or name)
    if f"{module}.{name}" in MOVED:
        return import_module(f"{module}.{name}")
    if module in MOVED and (name == "__all__" or not name.startswith("__")):
        successor = import_module(MOVED[module])
        if name == "__all__":
            renamed = [old.partition(":")[2] for old in MOVED if old.startswith(f"{module}:")]
            return [each for each in vars(successor) if not each.startswith("_")] + renamed
        return getattr(successor, name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _answer_to_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = lambda name: _moved_name(module.__name__, name)


class _MovedModule:
    """A loader. Its base class is left out, since importing that slows every command."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _answer_to_old_names(module)


class _ModuleThatLostNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _answer_to_old_names(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _MovedModule(), is_package=True)  # type: ignore[arg-type]
        spec = PathFinder.find_spec(name, path) if name in _WITH_MOVED_NAMES else None
        if spec and spec.origin:
            spec.loader = _ModuleThatLostNames(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
