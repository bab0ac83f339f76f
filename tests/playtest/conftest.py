import pytest

from hgd.playtest.engines import Setup, engine_named


@pytest.fixture(scope="session")
def setup_for():
    """An engine's usual setup, with any options changed."""

    def build(name, **options):
        usual = {option.name: option.default for option in engine_named(name).options}
        return Setup(name, None, usual | {key: str(value) for key, value in options.items()})

    return build
