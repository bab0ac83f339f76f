import pytest

from hgd.generated import generated_files
from support import REPOSITORY


@pytest.mark.parametrize("file", generated_files())
def test_generated_files_are_current(file):
    committed = (REPOSITORY / file).read_text("utf-8")
    assert committed == generated_files()[file], "Run `make generated`."
