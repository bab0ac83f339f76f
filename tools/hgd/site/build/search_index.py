"""The search index's part of a build: only the shards whose pages have changed are made."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from hgd.site.build.folder import Built, OutputFolder
from hgd.site.search.indexing import FOLDER, Indexing, Shard, contents_of, indexing


class IndexUpdate:
    def __init__(self, site: Path, shards: Sequence[Shard]) -> None:
        self._output = OutputFolder(site / FOLDER)
        self._contents = contents_of(shards)
        self._missing = [shard for shard in shards if not self._output.reuse(shard.key)]

    def started(self) -> AbstractContextManager[Indexing]:
        return indexing(self._missing)

    def write(self, pagefind: Indexing) -> dict[str, Built]:
        """Returns all of the index's files, by their paths in the site."""
        output, made = self._output, [(shard.key, asset) for shard, asset in pagefind.files()]
        made.append(("", self._contents))  # last, since a browser takes it to mean a new index
        output.clear_for(asset.path for _, asset in made)
        output.add(output.write(asset, key) for key, asset in made)
        output.save()
        return {f"{FOLDER}/{path}": file for path, file in output.files.items()}
