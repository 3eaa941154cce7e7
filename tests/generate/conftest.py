import shutil

import pytest

from durak_nes.generate.inputs import Inputs, own_files
from tests.samples import generate


@pytest.fixture(scope="session")
def ours():
    return generate(Inputs.find()).files


@pytest.fixture
def copy(tmp_path):
    """Copies one of our files into a mod, and gives its path there."""

    def into_mod(name):
        path = tmp_path / "мой мод" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return shutil.copyfile(own_files()[name], path)

    return into_mod


@pytest.fixture
def generated(tmp_path):
    return lambda: generate(Inputs.find(tmp_path / "мой мод")).files
