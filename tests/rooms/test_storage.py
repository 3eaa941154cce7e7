"""The file of rooms: its format, its week, a full disk and a killed server."""

import asyncio
import resource
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import aiohttp
import pytest

from durak_nes.errors import DurakError
from durak_nes.rooms.store import KEPT_SECONDS, Store
from tests.rooms.hosting import DATA, in_loop, refused, started, venue
from tests.samples import CASES
from tools.crash_rooms import crash
from tools.rooms import ScriptedClient, serving


def change(*statement):
    with closing(sqlite3.connect(DATA)) as file, file:
        file.execute(*statement)


def test_another_file_is_refused_and_left_as_it_is():
    change("CREATE TABLE recipes (name)")
    Path("weights.toml").write_text("normal.lead.trump = 5\n")
    for path, cause in ((DATA, "not a file of rooms"), (Path("weights.toml"), "not a database")):
        before = path.read_bytes()
        with pytest.raises(DurakError, match=cause):
            Store(path)
        assert path.read_bytes() == before


def test_the_file_is_private_has_one_server_and_is_not_opened_from_a_newer_version():
    with closing(Store(DATA)), pytest.raises(DurakError, match="another server"):
        Store(DATA)
    assert DATA.stat().st_mode & 0o077 == 0
    change("PRAGMA user_version = 2")
    with pytest.raises(DurakError, match="newer version"):
        Store(DATA)


@in_loop
async def test_a_room_of_version_1_opens():
    Store(DATA).close()
    change("INSERT INTO rooms VALUES ('12345678', ?, ?)", [time.time(), (CASES / "room-1.json").read_text()])
    async with venue() as place:
        client = await ScriptedClient(place.session, place.url, "12345678", "token").join()
        state, room = await client.next("state"), client.last["room"]
    assert (state["turn"], state["view"]["history"], state["view"]["counts"]) == (41, [[1, "9D"]], [6, 5])
    assert ([seat["name"] for seat in room["seats"]], room["losses"], room["match"]) == (["Аня", "Bot"], [1, 0], 3)


@in_loop
async def test_a_room_is_deleted_a_week_after_its_last_person_left_and_the_server_says_so(caplog):
    async with venue() as place:
        old, young, new = [(await place.room())[0].code for _ in range(3)]
    for code, age in ((old, KEPT_SECONDS + 60), (young, KEPT_SECONDS - 60)):
        change("UPDATE rooms SET touched = ? WHERE code = ?", [time.time() - age, code])
    async with venue() as place:
        await place.hall.sweep()
        statuses = [(await place.session.get(f"{place.url}r/{code}")).status for code in (old, young, new)]
        assert statuses == [404, 200, 200]
        assert await place.hall.house.store.load(old) is None
    assert "deleted after a week" in caplog.text


@in_loop
async def test_a_date_that_is_a_month_ahead_and_then_put_right_costs_no_room(monkeypatch):
    codes, true_time = [], time.time
    for days in (0, 30, 0):
        monkeypatch.setattr(time, "time", lambda days=days: true_time() + days * 86_400)
        async with venue() as place:
            codes.append((await place.room())[0].code)
            await place.hall.sweep()
            assert place.hall.house.store.codes == set(codes)


def test_the_file_is_flushed_to_the_drive_itself():
    with closing(Store(DATA)) as store:
        assert store._file.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize(("name", "saved"), [("index-page-zeroed", 50), ("row-page-zeroed", 44)])
@in_loop
async def test_a_damaged_page_costs_only_its_own_rooms(name, saved, caplog):
    DATA.write_bytes(damaged := (CASES / f"{name}.sqlite").read_bytes())
    async with venue() as place:
        store = place.hall.house.store
        assert len([await store.load(code) for code in store.codes]) == saved
        await place.room()
    assert f"Rooms saved: {saved}. Known to be lost: {50 - saved}." in caplog.text
    assert Path("rooms.sqlite.1.bak").read_bytes()[100:] == damaged[100:]


@in_loop
async def test_a_bad_row_costs_only_its_own_room():
    DATA.write_bytes((CASES / "bad-rows.sqlite").read_bytes())
    change("UPDATE rooms SET room = json_set(room, '$.people', json('[7]')) WHERE code = '00000003'")
    reasons = []
    async with venue() as place:
        for number in range(5):
            await (client := ScriptedClient(place.session, place.url, f"{number:08}")).knock()
            reasons.append((await client.next())["reason"])
    assert reasons == ["playing", "damaged", "damaged", "damaged", "playing"]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
@in_loop
async def test_a_full_disk_refuses_the_move_and_says_so(html):
    with serving(Path()) as (process, url):
        async with aiohttp.ClientSession() as session:
            host = await (await ScriptedClient.hosting(session, url, rules={"players": 2})).join()
            mover = await started([host, await host.friend().join()])
            move, usual = mover.cheapest_move(), resource.getrlimit(resource.RLIMIT_FSIZE)
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
            assert await refused(mover, "move", **move) == "disk"
            assert "disk may be full" in mover.last["error"]["message"]
            assert (await session.post(f"{url}api/rooms")).status == 507
            assert (await (await mover.join()).next("state"))["turn"] == move["turn"]
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, usual)
            await mover.send("move", **move)
            assert (await mover.next("state"))["turn"] == move["turn"] + 1


@in_loop
async def test_a_computers_move_waits_for_the_disk(monkeypatch):
    async with venue() as place:
        (host,) = await place.room()
        store, failures = place.hall.house.store, iter([False, False, True] * 500)
        run = store._run
        monkeypatch.setattr(
            store, "_run", lambda work: run((lambda: store._file.execute("no")) if next(failures) else work)
        )
        await host.send("start")
        while (message := await host.next("state", "error", "over"))["type"] != "over":
            if move := host.cheapest_move():
                await host.send("move", **move)
        assert host.last["error"]["reason"] == "disk"
        assert len(message["record"]["moves"]) == len(host.last["state"]["view"]["history"])


@pytest.mark.long
def test_a_share_of_the_long_crash_check(html):
    tally = asyncio.run(crash(Path(), kills=4, seed=0))
    assert min(tally[kind] for kind in ("moves", "dropped", "doubled", "late")) > 0
