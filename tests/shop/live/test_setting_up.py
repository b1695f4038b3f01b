import json

import pytest
from fastapi import FastAPI

from deskhand.cli.doctor.connections import check_connections
from deskhand.config.current import Config
from deskhand.config.settings import Settings, load_settings
from deskhand.errors import SetupError
from support.fake_carriers import KEY as CARRIER_KEY
from support.fake_woocommerce import KEY, SECRET
from support.live import BACKEND_SECRET, a_live_order
from support.released_backend import ReleasedBackend

PAGE = "/staff/connections"


@pytest.fixture
def doctor(open_shops, portal):
    async def collect(check):
        return [finding async for finding in check]

    def run(order="", **given):
        found = portal.call(collect, check_connections(Settings(**given), open_shops().imported.store, order))
        return [(finding.level, finding.text) for finding in found]

    return run


def faults(findings):
    return " ".join(text for level, text in findings if level == "fault")


def test_a_saved_shop_reaches_every_process_and_its_secrets_reach_no_page(woocommerce, open_site, open_shops):
    woocommerce.stock(a_live_order())
    elsewhere, admin, path = open_shops(), open_site().signed_in(), f"{PAGE}/woocommerce"
    assert elsewhere.order("1001") is None

    assert admin.submit(path, url=woocommerce.url, key=KEY, secret=SECRET).status_code == 204
    assert admin.submit(path, url=woocommerce.url, key="", secret="").status_code == 204
    refusals = [
        admin.submit(path, url=f"{woocommerce.url}/other", key="", secret=""),
        admin.submit(path, url=woocommerce.url, key=KEY, secret=f"{SECRET}\r\nX: y"),
        admin.submit(f"{PAGE}/backend", url=woocommerce.url, secret=SECRET),
    ]
    tested = admin.submit(f"{path}/test", order="1001")
    audit = admin.get("/staff/audit")
    pages = [admin.get(PAGE), admin.get(f"{PAGE}?lang=zh"), audit, tested, *refusals]

    assert elsewhere.order("1001").paid == 15000
    assert "Imported orders are not used" in admin.get("/staff/import?lang=en").text
    assert [response.status_code for response in refusals] == [422, 422, 409]
    assert ("CNY 150.00 paid" in tested.text, audit.text.count("Saved a connection")) == (True, 2)
    assert ("last 60 days" in pages[0].text, "最近 60 天" in pages[1].text) == (True, True)
    assert [page.url for page in pages if KEY in page.text or SECRET in page.text] == []
    admin.submit(f"{path}/remove")
    assert elsewhere.order("1001") is None


def test_the_environment_wins_and_the_page_says_so(backend, woocommerce, open_site, open_shops, portal):
    typed = {"url": woocommerce.url, "key": KEY, "secret": SECRET}
    portal.call(Config(open_shops().imported.store, Settings()).connections.save, "woocommerce", typed)
    site = open_site(**backend.settings)
    admin = site.signed_in()

    page = admin.get(PAGE).text

    assert site.call(site.desk.shops.current).name.startswith("backend:")
    assert ("DESKHAND_BACKEND_…" in page, BACKEND_SECRET in page) == (True, False)
    assert admin.submit(f"{PAGE}/woocommerce", **typed).status_code == 409


def test_the_demo_connects_nothing(backend, open_site):
    site = open_site(live=True, **backend.settings)
    admin = site.signed_in()

    assert site.call(site.desk.shops.current).name == "built-in"
    assert [admin.submit(f"{PAGE}/{path}", key="k").status_code for path in ("track17", "backend/test")] == [
        409
    ] * 2


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"SHOPIFY_URL": "https://shop.example", "SHOPIFY_CLIENT_ID": "app"}, "SHOPIFY_CLIENT_SECRET"),
        (
            {"SHOPIFY_URL": "http://shop.example", "SHOPIFY_TOKEN": "hunter2"},
            "SHOPIFY_URL: The address must start with https",
        ),
        ({"BACKEND_URL": "https://me:hunter2@shop.example", "BACKEND_SECRET": "x"}, "BACKEND_URL"),
        ({"KUAIDI100_KEY": "hunter2"}, "KUAIDI100_CUSTOMER"),
        (
            {"SHOPIFY_URL": "https://a.example", "SHOPIFY_TOKEN": "hunter2"}
            | {"BACKEND_URL": "https://b.example", "BACKEND_SECRET": "hunter2"},
            "one shop",
        ),
    ],
)
def test_a_wrong_variable_is_named_without_its_value(monkeypatch, variables, named):
    for name, value in variables.items():
        monkeypatch.setenv(f"DESKHAND_{name}", value)

    with pytest.raises(SetupError, match=named) as error:
        load_settings()

    assert "hunter2" not in str(error.value)


def test_the_doctor_passes_the_reference_backend(backend, commands, redis, redis_server):
    backend.stock(a_live_order())
    variables = {f"DESKHAND_{name.upper()}": value for name, value in backend.settings.items()}

    result = commands.run("doctor", "--json", "--order", "1001", REDIS_URL=redis_server, **variables)

    assert [f["level"] for f in json.loads(result.stdout)["findings"] if f["subject"] == "Shop"] == ["ok"] * 3


def test_the_doctor_faults_a_careless_backend_with_reads_alone(doctor, loopback):
    careless, actions = FastAPI(), set()

    @careless.post("/")
    async def answer(call: dict):
        actions.add(call["action"])
        return {"order": None, "orders": [{"id": "1", "status": "paid", "total": "1"}], "applied": False}

    found = faults(doctor(backend_url=loopback(careless), backend_secret="short"))

    assert [words in found for words in ("find_orders", "missing signature", "short enough")] == [True] * 3
    assert actions == {"get_order", "find_orders", "get_change"}


def test_the_doctor_names_shopifys_missing_scopes_and_its_sixty_days(doctor, shopify):
    given = shopify.settings(shopify.url)
    assert [level for level, _ in doctor(**given)] == ["ok", "note", "note", "note"]
    assert "Without the scope read_products" in doctor(**given)[-2][1]
    assert "not restocked" in doctor(**given)[-1][1]

    shopify.scopes = ["write_orders"]
    assert "lacks these scopes: read_customers" in faults(doctor(**given))

    shopify.scopes = ["read_orders", "read_all_orders", "write_customers", "write_inventory", "read_products"]

    assert doctor(**given) == [
        ("fault", "Shopify: The app lacks these scopes: write_orders."),
        ("ok", "Shopify: Orders can be read."),
    ]


def test_the_doctor_says_what_a_shop_will_leave_to_staff(doctor, shopify, woocommerce, loopback):
    shopify.accounts, woocommerce.orders_only = "CLASSIC", True
    released = {"backend_url": loopback(ReleasedBackend().app), "backend_secret": BACKEND_SECRET}

    found = [
        doctor(**given)
        for given in (shopify.settings(shopify.url), woocommerce.settings(woocommerce.url), released)
    ]

    assert [faults(each) for each in found] == [""] * 3
    assert ("legacy customer accounts" in str(found[0]), "Products cannot be read" in str(found[1])) == (
        True,
        True,
    )
    assert ("replacement, credit, adjustment" in str(found[2]), "find_products" in str(found[2])) == (
        True,
        True,
    )


def test_the_doctor_tells_good_keys_from_bad(doctor, woocommerce, carriers):
    good = woocommerce.settings(woocommerce.url) | carriers.settings(carriers.url, "kuaidi100", "track17")
    bad = {name: "hunter2" if value in (SECRET, CARRIER_KEY) else value for name, value in good.items()}

    assert faults(doctor(**good)) == ""
    assert (faults(found := doctor(**bad)).count("Access was refused"), "hunter2" in str(found)) == (3, False)
    assert carriers.registered == set()


def test_the_doctor_finds_a_carriers_account_with_no_quota(doctor, carriers):
    carriers.quota = 0

    assert faults(doctor(**carriers.settings(carriers.url, "kuaidi100", "track17"))).count("used up") == 2
