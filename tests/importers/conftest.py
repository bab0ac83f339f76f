import pytest

from blog_posts import LICENSED
from support import write


@pytest.fixture
def blog(tmp_path):
    return tmp_path / "blog"


@pytest.fixture
def bring(root, blog, hgd):
    """Import these files, and see that the archive passes its check."""

    def run(files, *options):
        for name, content in files.items():
            write(blog, name, content)
        said = hgd("import", "markdown", blog, *(options or LICENSED)).output
        hgd("check")
        return " ".join(said.split())

    return run
