"""Keeps Jinja's compiled templates, since compiling them takes longer than a rebuild's use."""

from jinja2.bccache import Bucket, BytecodeCache

from hgd.cache import CacheFile
from hgd.site.keys import code_key


class CompiledTemplates(BytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := CacheFile(bucket.key, code_key()).read():
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        CacheFile(bucket.key, code_key()).write(bucket.bytecode_to_string())
