"""The dealer's routines under py65, with every write to the save noted."""

from durak_nes.harness.machine import Machine
from durak_nes.saves.format import GAME, GAMES, PROFILE

BATTERY = 0x6000


class Recorder(Machine):
    most_cycles = 12_000_000

    def __init__(self, rom, battery):
        super().__init__(rom)
        self.writes = []
        self.power_on(battery)

    def __setitem__(self, address, value):
        super().__setitem__(address, value)
        if BATTERY <= address < 0x8000:
            self.writes.append((address - BATTERY, value))

    @property
    def battery(self):
        return bytes(self.windows[3])

    def power_on(self, battery):
        self.windows[0][:0x800] = bytes(0x800)
        self.windows[3][:] = battery

    def open(self, which="free"):
        """The profile and a game, as the title would load them."""
        self.call("open_saves")
        self.call("open_game", GAMES.index(which))
        return self.loaded()

    def loaded(self):
        profile, game = (sum(slot.sizes.values()) for slot in (PROFILE, GAME))
        return PROFILE.fields(self.read("profile_fields", profile)), GAME.fields(self.read("game_fields", game))

    def play(self, game, move):
        self.call("load_trump_tables")
        self.call("commit_move", move)
        game.play(move)

    def cuts(self, battery):
        """The battery after each of the writes so far."""
        ram = bytearray(battery)
        for address, value in self.writes:
            if ram[address] != value:
                ram[address] = value
                yield bytes(ram)
