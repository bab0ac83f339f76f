"""Compiled templates, kept because compiling takes longer than a rebuild's use of them."""

from jinja2.bccache import Bucket, BytecodeCache

from hgd.cache import CacheFile


class CompiledTemplates(BytecodeCache):
    """Jinja notices a change to a template. `version` stands for how it is set up."""

    def __init__(self, version: str) -> None:
        self._version = version

    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := CacheFile(bucket.key, self._version).read():
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        CacheFile(bucket.key, self._version).write(bucket.bytecode_to_string())
