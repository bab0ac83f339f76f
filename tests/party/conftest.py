import pytest

from bench.crowd import running_party
from partying import Client, new_app


@pytest.fixture
def app(samples, tmp_path):
    return new_app(samples, tmp_path)


@pytest.fixture
def party(samples):
    with running_party() as party:
        yield party


@pytest.fixture
def bo(app):
    return Client(app, "Bo")


@pytest.fixture
def ada(app):
    return Client(app, "Ada")


@pytest.fixture
def organiser(app):
    return Client(app).as_organiser()
