import pytest
from hypothesis import HealthCheck, settings
from support import Checkout, Workspace

from tieout import engine

# Seeded, and few examples: each example is a batch of rows and costs a whole run.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=6,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--optimised", action="store_true", help="plan small inputs like large ones")


@pytest.fixture(autouse=True, scope="session")
def plans(request):
    if request.config.getoption("--optimised"):
        engine.TOO_FEW_TO_OPTIMISE = -1


@pytest.fixture(autouse=True)
def no_ambient_workspace(monkeypatch):
    monkeypatch.delenv("WORKSPACE", raising=False)


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def sample(tmp_path):
    return Workspace.sample(tmp_path / "sample")


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "checkout")
