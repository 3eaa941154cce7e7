"""Master in a room."""

import json
import random
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from durak_nes.ai.levels import Thrifty
from durak_nes.ai.master import Master
from durak_nes.ai.network import Network
from durak_nes.game.rules import Rules
from durak_nes.rooms.room import CHOICES, Room, RoomSettings
from durak_nes.rooms.thinking import Thinkers, Thought
from tests.lab.test_bots import wait_for
from tests.rooms.hosting import in_loop, refused, venue
from tests.samples import positions


@dataclass(frozen=True)
class Brooding(Master):
    """At the game's fourth move, it thinks for as long as the file is there."""

    file: Path

    def choose(self, view, stream):
        while len(view.history) == 3 and self.file.exists():
            time.sleep(0.01)
        return view.legal[0]


@in_loop
async def test_a_room_with_master_is_played_to_its_end():
    with closing(Thinkers({"master": Master(Network.load())})) as thinker:
        async with venue(thinker=thinker, dice=random.Random(3)) as place:
            (host,) = await place.room(rules={"deck": 24, "players": 2}, fill="master")
            await host.send("start")
            while (message := await host.next("state", "over"))["type"] != "over":
                if message["mover"] == 0:
                    await host.send("move", **host.cheapest_move())
            room = await host.next("room")
            assert (room["fill"], room["fills"][:4]) == ("master", ["easy", "normal", "hard", "master"])


def test_a_long_thought_of_masters_holds_up_no_other_table(tmp_path):
    views = [game.view() for game in positions(Rules(), 0)]
    (busy := tmp_path / "busy").touch()
    with closing(Thinkers({"master": Brooding(Network.load(), busy), "thrifty": Thrifty()})) as thinker:
        thoughts = [Thought("master", views[3], 0), Thought("master", views[4], 0), Thought("thrifty", views[3], 0)]
        for thought in thoughts:
            thinker.begin(thought)

        def answered():
            thinker.collect()
            return [thought.move is not None for thought in thoughts]

        assert wait_for(lambda: answered() == [False, True, True])
        busy.unlink()
        assert wait_for(lambda: all(answered()))


@in_loop
async def test_a_server_without_master_refuses_it_and_seats_hard_in_a_stored_room(monkeypatch):
    stored = Room(RoomSettings(fill="master")).to_text()
    monkeypatch.setitem(CHOICES, "fill", ("easy", "normal", "hard"))
    assert (json.loads(stored)["settings"]["fill"], Room.from_text(stored).settings.fill) == ("master", "hard")
    async with venue() as place:
        (host,) = await place.room()
        assert await refused(host, "set", fill="master") == "settings"
