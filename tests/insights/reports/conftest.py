import pytest

from deskhand.insights.reports import sources
from support.reports import Admin, placed


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(sources, "PAUSE_SECONDS", 0)


@pytest.fixture
def admin(site, receiver):
    return Admin(site, receiver)


@pytest.fixture
def llm_admin(llm_site, receiver):
    llm_site.stock(placed("2024-02-28T10:00", "120.00", "Hainan", refunded="45.00"))
    return Admin(llm_site, receiver)
