"""The manual's Caddyfile, on the loopback: HTTPS under a sub-path, and the page offline afterwards."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

from durak_nes.web.page import served_assets
from tests.lab.test_bots import wait_for
from tests.rooms.hosting import venue_in_thread
from tests.web.browsing import PHONE
from tests.web.firefox import running
from tests.web.test_rooms import at_table, make_room

MANUAL = Path(__file__).parents[2] / "docs/rooms.md"
OWN_OPTIONS = (
    "{\n admin off\n local_certs\n skip_install_trust\n auto_https disable_redirects\n default_bind 127.0.0.1\n}\n"
)


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return any(Path().rglob("localhost.crt"))


@pytest.mark.long
def test_behind_caddy_under_a_sub_path_and_then_offline(assets, arrive, tmp_path):
    if not (caddy := shutil.which("caddy")):
        pytest.skip("Caddy is needed: sudo apt install caddy")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = re.search(r"```caddyfile\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    own = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
    with venue_in_thread(assets=assets, proxies=[ip_network("127.0.0.1")]) as place:
        site = site.replace("example.com", f"localhost:{port}").replace("127.0.0.1:8000", place.url[7:-1])
        Path("Caddyfile").write_text(OWN_OPTIONS + site)
        with running([caddy, "run"], env=os.environ | own, stdout=subprocess.DEVNULL):
            assert wait_for(lambda: is_listening(port))
            host = arrive(PHONE, root := f"https://localhost:{port}/durak")
            link = make_room(host)
            assert re.fullmatch(rf"{root}/r/\d{{8}}", link)
            friend = arrive(PHONE, link)
            friend.touch("#join")
            friend.touch("#lobby h1")
            host.touch("#start")
            at_table(friend)
            friend.tab.evaluate("navigator.serviceWorker.ready.then(() => true)")
            asked = friend.tab.context.new_cdp_session(friend.tab).send("Page.getAppManifest")
            assert (asked["errors"], asked["manifest"]["startUrl"]) == ([], f"{root}/")
    friend.tab.goto(f"{root}/")
    friend.settle()
    friend.touch_words("Durak 24")
    friend.until("peek('cursor_shown')")


@pytest.mark.parametrize("address", [None, "https://example.com/durak/"])
def test_a_rooms_link_names_a_picture_that_the_server_has(rom, html, address):
    with venue_in_thread(assets=served_assets(rom, address)) as place:
        opener = build_opener(ProxyHandler({}))
        link = f"{place.url}r/{json.load(opener.open(f'{place.url}api/rooms', b''))['code']}"
        named = re.search(r'"og:image" content="(.*?)"', opener.open(link).read().decode())[1]
        assert named.startswith(address or "durak")
        assert Image.open(opener.open(urljoin(link, named.replace(address or place.url, place.url)))).size == (
            1024,
            608,
        )
