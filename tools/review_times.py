"""How long the cartridge's review takes, in Nestopia as an NTSC console."""

from durak_nes.harness.emulator import DOWN, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.staging import battery_of
from durak_nes.lab.auditing import pupils_game
from durak_nes.rom.image import Rom
from durak_nes.saves.format import STATUSES

FRAMES_A_SECOND = 60.0988


def study_seconds(rom: Rom, number: int) -> list[float]:
    """From the press: until the review takes a press, until its graph is whole, and until every move is judged."""
    deal_number, game = pupils_game(number)
    kinds = ["pad_1", *["normal"] * (game.rules.players - 1)]
    battery = battery_of(deal_number, game, kinds, status=STATUSES.index("between"), match_length=3)
    with Emulator(rom, battery=battery) as nes:
        (pilot := Pilot(nes)).boot()
        pilot.choose("continue")
        start = nes.frame
        pilot.press(DOWN)
        frames = [nes.frame]
        pilot.until(lambda: nes["review_stage"])
        frames.append(nes.frame)
        pilot.finish_study()
        return [(frame - start) / FRAMES_A_SECOND for frame in (*frames, nes.frame)]
