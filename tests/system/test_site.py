"""The `site` function under AWS's runtime emulator, with no database anywhere."""

import pytest

from support.client import Request
from support.deployment import declared, gateway_body, gateway_event, gateway_reply
from support.emulator import Function
from support.settings import WEB

pytestmark = pytest.mark.full

ISSUER = "https://sign-in.example"
SETTINGS = {
    "KARE_OIDC_AUTHORIZE_URL": f"{ISSUER}/authorize",
    "KARE_OIDC_TOKEN_URL": f"{ISSUER}/token",
    "KARE_OIDC_LOGOUT_URL": f"{ISSUER}/logout",
    "KARE_OIDC_CLIENT_ID": "console-client",
    "KARE_OIDC_PLAYER_CLIENT_ID": "player-client",
}
GZIP = {"accept-encoding": "gzip, br"}


@pytest.fixture
def get(cleanup, tmp_path):
    """Gives the function's result for a guest's request."""
    assert declared()["site"]["Environment"]["Variables"].keys() == SETTINGS.keys()
    site = Function("site", "site", SETTINGS, tmp_path)
    cleanup.callback(site.kill)

    def get(path, headers=None):
        name, event = gateway_event(Request(None, "GET", path, {}, None, headers or {}))
        assert name == "site"
        return site.invoke(event)

    return get


@pytest.mark.parametrize("headers", [{}, GZIP], ids=["plain", "gzip"])
def test_every_file_survives_the_gateways_encoding(get, headers):
    files, compressed = [file for file in WEB.glob("*/**/*") if file.is_file()], 0
    assert WEB / "console/index.html" in files
    for file in files:
        result = get(f"/{file.relative_to(WEB)}".removesuffix("index.html"), headers)
        assert (result["statusCode"], gateway_body(result)) == (200, file.read_bytes()), file
        if result["headers"].get("content-encoding") == "gzip":
            assert result["isBase64Encoded"], file
            compressed += 1
    assert bool(compressed) == bool(headers)


def test_a_file_that_the_browser_has_is_not_sent_again(get):
    tag = get("/console/", GZIP)["headers"]["etag"]

    again = gateway_reply(get("/console/", GZIP | {"if-none-match": tag}))

    assert (again.status, again.text) == (304, "")


def test_the_short_addresses_lead_to_the_pages(get):
    for path, page in {"/": "/play/", "/play": "/play/", "/console": "/console/"}.items():
        assert get(path)["headers"]["location"] == page
        assert get(page)["headers"]["content-type"].startswith("text/html")


def test_each_app_signs_in_with_its_own_client(get):
    for app, client in {"console": "console-client", "play": "player-client"}.items():
        assert gateway_reply(get(f"/{app}/config.json")).json()["oidc"] == {
            "authorizeUrl": f"{ISSUER}/authorize",
            "tokenUrl": f"{ISSUER}/token",
            "logoutUrl": f"{ISSUER}/logout",
            "clientId": client,
        }
        assert f"connect-src 'self' {ISSUER};" in get(f"/{app}/")["headers"]["content-security-policy"]
