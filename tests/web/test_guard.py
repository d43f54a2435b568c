import pytest

from crossways.web.app import create_app
from tests.playing import journal
from tests.web.conftest import KEY


@pytest.mark.parametrize(
    "path", ["/", "/c/Trial/", "/?key=wrong", "/?key=é", "/c/Trial/export?format=md"]
)
def test_without_the_key_nothing_is_shown(app, start, path):
    start("bivius").do("note", text="a secret")
    response = app.test_client().get(path)
    assert response.status_code == 403
    assert "secret" not in response.text
    assert "Trial" not in response.text


def test_the_key_becomes_a_cookie_that_outlasts_a_restart(app):
    cookie = app.test_client().get(f"/?key={KEY}").headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "Max-Age=" in cookie
    restarted = create_app(KEY).test_client(use_cookies=False)
    assert restarted.get("/", headers={"Cookie": cookie.partition(";")[0]}).status_code == 200


@pytest.mark.parametrize("host", ["evil.example", "localhost.evil.example:80", "127.0.0.2"])
def test_another_host_is_refused_even_with_the_key(app, host):
    assert app.test_client().get(f"/?key={KEY}", headers={"Host": host}).status_code == 400


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "http://evil.example"},
        {"Origin": "http://localhost:8000"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_write_from_anywhere_else_is_refused(client, start, headers):
    campaign = start("bivius")
    del client.environ_base["HTTP_ORIGIN"]
    form = {"text": "planted", "_revision": campaign.revision}
    response = client.post("/c/Trial/write", data=form, headers=headers)
    assert response.status_code == 403
    assert "planted" not in response.text + journal(campaign)


def test_the_policy_allows_nothing_inline_and_nothing_foreign(client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert "*" not in policy


def test_the_liveness_check_gives_away_neither_key_nor_cookie(app):
    response = app.test_client().get("/alive?challenge=cookie")
    assert len(response.text) == 64
    assert KEY not in response.text
    assert "Set-Cookie" not in response.headers
