"""Compiling templates, which takes longer than a rebuild's use of them, and keeping the result."""

from collections.abc import MutableMapping
from typing import Any

from jinja2 import Environment
from jinja2.bccache import Bucket, BytecodeCache

from hgd import web
from hgd.cache import CacheFile
from hgd.parallel import SharedWork
from hgd.site.keys import code_key


class CompiledTemplates(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := CacheFile(bucket.key, code_key()).read():
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        CacheFile(bucket.key, code_key()).write(bucket.bytecode_to_string())


class SiteTemplates(Environment):
    def __init__(self) -> None:
        super().__init__(bytecode_cache=CompiledTemplates(), optimized=False)
        web.configure_jinja(self, "site", "app")

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every page and include copies these, which is slow with Jinja's own ChainMap."""
        return {**self.globals, **(d or {})}


def compiling_meanwhile() -> SharedWork[str, None]:
    """While its block runs, a spare core compiles as many of the templates as it has time for."""
    templates = SiteTemplates()

    def compile_(name: str) -> None:
        templates.get_template(name)

    names = templates.list_templates(["html", "xml"])
    return SharedWork(compile_, names, each_helper=len(names))
