import pytest
from hypothesis import HealthCheck, settings
from in_process import share_work
from support import CURRENT, ROOT, Checkout, Workspace

import tieout
from tieout import engine, runner

# Seeded, and few examples: each example is many rows.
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
    parser.addoption("--as-large", action="store_true", help="run small inputs like large ones")


@pytest.fixture(autouse=True, scope="session")
def session(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.delenv("WORKSPACE", raising=False)
        share_work(monkeypatch, tmp_path_factory.mktemp("sides"))
        if request.config.getoption("--as-large"):
            monkeypatch.setattr(engine, "TOO_FEW_TO_OPTIMISE", -1)
            monkeypatch.setattr(runner, "FEW_RECORDS", -1)
        yield


@pytest.fixture(autouse=True)
def current_test(request):
    CURRENT.may_start_a_process = bool(request.node.get_closest_marker("process"))
    yield
    while CURRENT.results:
        CURRENT.results.pop().close()


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path / "workspace")


@pytest.fixture
def sample(tmp_path):
    return Workspace.sample(tmp_path / "sample")


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "checkout")


@pytest.fixture(scope="session")
def sample_run(tmp_path_factory):
    """The sample's tables, for tests that only read them or try a model on other rows."""
    with tieout.run(Workspace.sample(tmp_path_factory.mktemp("sample")).path) as result:
        yield result


@pytest.fixture(scope="session")
def saved_sample(tmp_path_factory):
    """The sample after a run that also wrote saved.duckdb and pack.xlsx. Change only a copy."""
    workspace = Workspace.sample(tmp_path_factory.mktemp("saved"))
    folder = workspace.path
    return workspace.run("--database", folder / "saved.duckdb", "--workbook", folder / "pack.xlsx")


@pytest.fixture(scope="session")
def shop_database(tmp_path_factory):
    return tmp_path_factory.mktemp("shop") / "saved.duckdb"


@pytest.fixture(scope="session")
def shop_run(shop_database):
    """The tables of examples/shop, with its month and its books, to read or to try a model on."""
    (no_checks := shop_database.with_name("checks")).mkdir()  # so that valid_sales is made
    settings = {"sql": {"checks": no_checks}}
    with tieout.run(ROOT / "examples/shop", settings=settings, database=shop_database) as result:
        yield result


@pytest.fixture(scope="session")
def saved_shop(shop_run, shop_database):
    """The database of that run. Open it read-only."""
    return shop_database
