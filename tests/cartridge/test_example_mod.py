"""The manual's example mod, built and played."""

import pytest

from durak_nes.ai.levels import Hard
from durak_nes.ai.weights import Weights
from durak_nes.game.notation import parse_card
from durak_nes.generate.art.artwork import Artwork
from durak_nes.generate.art.pages import recoloured
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.music.songs import song_numbers
from durak_nes.harness.emulator import A
from durak_nes.rom.build import build_rom
from tests.cartridge.screen import ART, Screen
from tests.samples import ROOT

INPUTS = Inputs.find(ROOT / "docs/example-mod")


@pytest.mark.long
def test_it_builds_without_a_notice_and_its_first_leg_can_be_played(power_on, cache):
    rom, art = build_rom(INPUTS, Weights(), cache), Artwork(INPUTS)
    assert INPUTS.notices == rom.notices == ()
    pilot = power_on(rom)
    assert "language" not in pilot.lines

    pilot.choose("options")
    pilot.choose("jukebox")
    pilot.point_at("table5")
    pilot.press(A)
    assert pilot.nes["music_playing"] == song_numbers(INPUTS)["table5"]
    pilot.back_to_title()

    pilot.choose("train")
    assert Screen(pilot.nes).find("Drip Junction")
    pilot.board(0)
    screen = Screen(pilot.nes)
    assert screen.find("Gosha")
    assert max(screen.image.getcolors())[1] == art.palette[1] != ART.palette[1]
    faces = {face.pixels.crop((8, 8, 24, 24)).tobytes() for face in art.portraits[2].cells(32, 32)}
    assert faces & {screen.image.crop((left, 24, left + 16, 40)).tobytes() for left in range(0, 256, 8)}

    king = parse_card("KH")
    drawn, seen = art.cards("en")[king].tiles(art.palette), set()
    assert drawn != ART.cards("en")[king].tiles(ART.palette)
    pilot.watch = lambda: pilot.nes.frame % 32 or seen.update(*Screen(pilot.nes).tiles)
    assert pilot.finish(Hard(rom.network())).over
    assert recoloured(drawn[7], *art.palette) in seen
