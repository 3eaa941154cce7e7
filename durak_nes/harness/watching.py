"""What a game asks of someone who sits through it: how long they only watch, and what is said to them."""

from dataclasses import dataclass, field

from durak_nes.ai.levels import Weighted
from durak_nes.game.cards import NONE
from durak_nes.harness.emulator import START, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.rom.image import Rom

FRAMES_A_SECOND = 60.1


@dataclass
class Sitting:
    # At the table with no prompt up, from the deal to the game's end
    watched_frames: int = 0
    # Each phrase's speaker and glyphs, and the frames for which it stayed
    phrases: list[tuple[bytes, int]] = field(default_factory=list)


def sit_through(rom: Rom, number: int) -> Sitting:
    """Durak 36 from the title at the default options, with the person playing as Normal does."""
    sitting, last = Sitting(), b""
    with Emulator(rom) as nes:
        pilot = Pilot(nes)

        def watch() -> None:
            nonlocal last
            if pilot.screen != "table" or not nes["select_leaves"]:
                return
            sitting.watched_frames += not nes["cursor_shown"]
            said = nes.read("speech", 1 + nes["speech"]) + nes.read("speaker")
            said = said if nes["speech"] and nes["speaker"] != NONE else b""
            if said:
                frames = sitting.phrases.pop()[1] if said == last else 0
                sitting.phrases.append((said, frames + 1))
            last = said

        pilot.boot()
        pilot.run(number)
        pilot.watch = watch
        pilot.press(START)
        pilot.finish(Weighted(rom.weights().profile("normal")))
    return sitting
