"""A score as the ROM's own driver plays it in Nestopia."""

import io
import wave
from array import array

from durak_nes.generate.music.songs import REGIONS
from durak_nes.harness.emulator import SAMPLE_RATE, Emulator
from durak_nes.harness.pilot import Pilot
from durak_nes.harness.staging import profile_battery
from durak_nes.rom.image import Rom

LONGEST_SECONDS = 3600
_FORMAT_END = 36
# A WAV LIST chunk that names the software, so that `is_recording` can recognise our files
_MARK = b"LIST\x16\0\0\0INFOISFT\x0a\0\0\0durak-nes\0"


def recording(rom: Rom, song: int, seconds: float, region: str = "ntsc") -> bytes:
    """Records a song as a WAV file. Music is off during start-up, so that none of the title's tune is heard."""
    with Emulator(rom, region, profile_battery(option_music=1)) as nes:
        Pilot(nes).boot()
        nes.write("music_request", bytes([song]))
        nes.write("option_music", b"\0")
        nes.sound = array("h")
        nes.run(round(seconds * REGIONS[region].cpu_hertz / REGIONS[region].frame_cycles))
        samples = nes.sound[::2]
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, samples.itemsize, SAMPLE_RATE, 0, "NONE", ""))
        sound.writeframes(samples.tobytes())
    wav = file.getvalue()
    # The mark goes before the samples, so that it can be found by reading only the start of the file.
    return b"RIFF" + (len(wav) - 8 + len(_MARK)).to_bytes(4, "little") + wav[8:_FORMAT_END] + _MARK + wav[_FORMAT_END:]


def is_recording(data: bytes) -> bool:
    return data.startswith(_MARK, _FORMAT_END)
