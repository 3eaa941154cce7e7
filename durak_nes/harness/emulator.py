"""Nestopia's libretro core, with no window. The caller sets the pads, and reads the RAM, the picture and the sound."""

import ctypes
from array import array
from ctypes import CFUNCTYPE, POINTER, c_bool, c_char_p, c_int16, c_size_t, c_uint, c_void_p
from typing import Any, Self

from PIL import Image

from durak_nes.errors import DurakError
from durak_nes.generate.art.colours import DISPLAYED
from durak_nes.rom.image import Rom
from durak_nes.rom.toolchain import cache_folder, need_core
from durak_nes.signals import deferred_signals

# Each button's bit, as libretro numbers them
B, SELECT, START, UP, DOWN, LEFT, RIGHT, A = (1 << bit for bit in (0, 2, 3, 4, 5, 6, 7, 8))
WIDTH, HEIGHT = 256, 240
SAMPLE_RATE = 48_000
_SYSTEM_FOLDER, _PIXEL_FORMAT, _GET_OPTION, _SAVE_FOLDER, _BITMASKS = 9, 10, 15, 31, 0x10033
_JOYPAD, _NES_PAD, _ALL_BUTTONS = 1, 257, 256
_SAVE_RAM, _SYSTEM_RAM = 0, 2
_BATCH_FRAMES = 60
# The volumes are set every time, or the core would keep those of the previous Emulator.
_VOLUMES = {f"audio_vol_{channel}": "100" for channel in ("sq1", "sq2", "tri", "noise")}


class _Game(ctypes.Structure):
    _fields_ = (("path", c_char_p), ("data", c_char_p), ("size", c_size_t), ("meta", c_char_p))


class Emulator:
    """The core keeps its state in globals, so a process can have only one open at a time."""

    def __init__(self, rom: Rom, region: str = "ntsc", battery: bytes = b"", ram: bytes = b"", **options: str) -> None:
        self.rom = rom
        self.pads = [0, 0, 0, 0]
        self.frame = 0
        # Set this to an array to record the sound, in stereo.
        self.sound: array[int] | None = None
        # The raw palette puts the console's own colour codes in the picture.
        options = {"favored_system": region, "palette": "raw", "overscan_v": "disabled", **_VOLUMES, **options}
        self._options = {f"nestopia_{key}".encode(): value.encode() for key, value in options.items()}
        self._folder = bytes(cache_folder())
        self._video = 0
        self._core = core = ctypes.CDLL(str(need_core()))
        self._callbacks: dict[str, Any] = {
            "environment": CFUNCTYPE(c_bool, c_uint, POINTER(c_char_p))(self._environment),
            "video_refresh": CFUNCTYPE(None, c_void_p, c_uint, c_uint, c_size_t)(self._show),
            "audio_sample_batch": CFUNCTYPE(c_size_t, c_void_p, c_size_t)(self._hear),
            "input_poll": CFUNCTYPE(None)(lambda: None),
            "input_state": CFUNCTYPE(c_int16, c_uint, c_uint, c_uint, c_uint)(self._buttons),
        }
        for name, callback in self._callbacks.items():
            getattr(core, f"retro_set_{name}")(callback)
        core.retro_init()
        core.retro_load_game.restype = c_bool
        core.retro_get_memory_data.restype = c_void_p
        if not core.retro_load_game(ctypes.byref(_Game(b"durak.nes", rom.data, len(rom.data), None))):
            raise DurakError("Nestopia refused the ROM.")
        for port in range(len(self.pads) if "select_adapter" in options else 2):
            core.retro_set_controller_port_device(port, _NES_PAD)
        self.ram, self.battery = self._memory(_SYSTEM_RAM), self._memory(_SAVE_RAM)
        self.ram[: len(ram)] = ram
        self.battery[: len(battery)] = battery

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._core.retro_unload_game()
        self._core.retro_deinit()

    def run(self, frames: int = 1) -> None:
        # ctypes would swallow an exception raised in one of the core's callbacks, so signals wait for a batch to end.
        for done in range(0, frames, _BATCH_FRAMES):
            with deferred_signals():
                for _ in range(min(frames - done, _BATCH_FRAMES)):
                    self._core.retro_run()
        self.frame += frames

    def reset(self) -> None:
        self._core.retro_reset()

    def state(self) -> bytes:
        """A save state of the whole console, which `restore` can load."""
        self._core.retro_serialize_size.restype = c_size_t
        state = ctypes.create_string_buffer(self._core.retro_serialize_size())
        self._core.retro_serialize(state, c_size_t(len(state)))
        return state.raw

    def restore(self, state: bytes) -> None:
        self._core.retro_unserialize(state, c_size_t(len(state)))

    def read(self, name: str, size: int = 1) -> bytes:
        return bytes(self._variable(name)[:size])

    def write(self, name: str, data: bytes) -> None:
        self._variable(name)[: len(data)] = data

    def __getitem__(self, name: str) -> int:
        return self._variable(name)[0]

    def colour_codes(self) -> Image.Image:
        """The last frame, each pixel one of the console's 64 colours."""
        pixels = ctypes.string_at(self._video, WIDTH * HEIGHT * 4)
        hues = int.from_bytes(pixels[2::4].translate(_HUES))
        levels = int.from_bytes(pixels[1::4].translate(_LEVELS))
        return Image.frombytes("L", (WIDTH, HEIGHT), (hues | levels).to_bytes(WIDTH * HEIGHT))

    def picture(self) -> Image.Image:
        picture = self.colour_codes()
        picture.putpalette([part for rgb in DISPLAYED for part in rgb])
        return picture

    def _variable(self, name: str) -> memoryview:
        address = self.rom.symbols[name].address
        return self.ram[address:] if address < len(self.ram) else self.battery[address - 0x6000 :]

    def _memory(self, kind: int) -> memoryview:
        size = self._core.retro_get_memory_size(kind)
        return memoryview((ctypes.c_char * size).from_address(self._core.retro_get_memory_data(kind) or 0)).cast("B")

    def _environment(self, command: int, data: Any) -> bool:
        if command == _GET_OPTION and data[0] in self._options:
            data[1] = self._options[data[0]]
            return True
        if command in (_SYSTEM_FOLDER, _SAVE_FOLDER):
            data[0] = self._folder
        return command in (_SYSTEM_FOLDER, _SAVE_FOLDER, _PIXEL_FORMAT, _BITMASKS)

    def _show(self, pixels: int, *_: int) -> None:
        self._video = pixels

    def _hear(self, samples: int, count: int) -> int:
        if self.sound is not None:
            self.sound.frombytes(ctypes.string_at(samples, count * 4))
        return count

    def _buttons(self, port: int, device: int, _: int, button: int) -> int:
        held = self.pads[port] if device == _JOYPAD and port < len(self.pads) else 0
        return held if button == _ALL_BUTTONS else held >> button & 1


_HUES = bytes(round(red / 17) for red in range(256))
_LEVELS = bytes(round(green / 85) << 4 for green in range(256))
