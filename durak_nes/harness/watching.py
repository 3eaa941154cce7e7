"""Measures a game as a person sits through it: how long they can only watch, and what the characters say."""

from dataclasses import dataclass, field

from durak_nes.ai.levels import Weighted
from durak_nes.dealer.mailbox import REQUESTS
from durak_nes.game.cards import NONE
from durak_nes.generate.music.songs import REGIONS
from durak_nes.harness.emulator import START, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.rom.image import Rom

FADED_OUT = 0x40
FRAMES_A_SECOND = 60.1


@dataclass
class WatchedGame:
    # The frames spent at the table with no prompt, from the deal to the game's end
    watched_frames: int = 0
    # Each phrase's speaker and glyphs, and the frames for which it stayed
    phrases: list[tuple[bytes, int]] = field(default_factory=list)


def watch_game(rom: Rom, number: int) -> WatchedGame:
    """Plays and measures a game of Durak 36 at the default options, choosing the person's moves as Normal does."""
    watched, last = WatchedGame(), b""
    with Emulator(rom) as nes:
        pilot = Pilot(nes)

        def watch() -> None:
            nonlocal last
            if pilot.screen != "table" or not nes["select_leaves"]:
                return
            watched.watched_frames += not nes["cursor_shown"]
            said = nes.read("speech", 1 + nes["speech"]) + nes.read("speaker")
            said = said if nes["speech"] and nes["speaker"] != NONE else b""
            if said:
                frames = watched.phrases.pop()[1] if said == last else 0
                watched.phrases.append((said, frames + 1))
            last = said

        pilot.boot()
        pilot.run(number)
        pilot.watch = watch
        pilot.press(START)
        pilot.finish(Weighted(rom.weights().profile("normal")))
    return watched


def thinking_seconds(rom: Rom, battery: bytes, region: str) -> float:
    """How long the table waits for a computer's move after Continue, with the picture and the music running.

    The computer is made to start thinking again when the screen fades in, so that the fade hides none of the time.
    """
    with Emulator(rom, region, battery) as nes:
        pilot = Pilot(nes)
        pilot.boot()
        pilot.point_at("continue")
        pilot.tap(START)
        pilot.until(lambda: pilot.screen == "table" and nes["darkness"] == FADED_OUT)
        pilot.until(lambda: nes["darkness"] < FADED_OUT)
        nes.write("thinking", b"\0")
        pilot.until(lambda: REQUESTS[nes["request"]] == "next")
        started = nes.frame
        pilot.until(lambda: REQUESTS[nes["request"]] != "next")
        return (nes.frame - started) * REGIONS[region].frame_cycles / REGIONS[region].cpu_hertz
