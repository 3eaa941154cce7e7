"""Sources in, a ROM out. All objects but the weights' are cached together, under a hash of what they are made from."""

import hashlib
import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from durak_nes.ai.weights import Weights
from durak_nes.files import ASM, DATA, PACKAGE
from durak_nes.generate.game_tables import weights_source
from durak_nes.generate.inputs import Inputs
from durak_nes.rom.image import Rom
from durak_nes.rom.symbols import Symbols
from durak_nes.rom.toolchain import need_cc65, run_cc65

CACHE = Path("build/cache")
KEPT_BUILDS = 4
# No input may be this long, so a longer one need not be read through before it is refused.
_HASHED_BYTES = 17 << 20


def build_rom(inputs: Inputs, weights: Weights, cache: Path = CACHE) -> Rom:
    cc65 = need_cc65()
    cache.mkdir(parents=True, exist_ok=True)
    objects = cache.absolute() / _key(inputs, cc65)
    with tempfile.TemporaryDirectory(prefix=".", dir=cache) as name:
        work = Path(name).absolute()
        if not objects.is_dir():
            _assemble(inputs, cc65, work / "objects")
            with suppress(OSError):  # another build may have got there first
                (work / "objects").rename(objects)
        os.utime(objects)
        (work / "weights.s").write_text(str(weights_source(weights)), "ascii")
        run_cc65(cc65, "ca65", "-g", "weights.s", cwd=work)
        modules = [*sorted(objects.glob("*.o")), "weights.o"]
        run_cc65(cc65, "ld65", "-C", ASM / "durak.cfg", "-o", "durak.nes", "--dbgfile", "durak.dbg", *modules, cwd=work)
        rom = Rom((work / "durak.nes").read_bytes(), Symbols((work / "durak.dbg").read_text("utf-8", "replace")))
    for old in sorted(cache.glob("[!.]*"), key=os.path.getmtime)[:-KEPT_BUILDS]:
        shutil.rmtree(old, ignore_errors=True)
    return rom


def _key(inputs: Inputs, cc65: Path) -> str:
    generators = [path for folder in ("game", "ai", "generate", "rom") for path in (PACKAGE / folder).rglob("*.py")]
    sources = [path for path in ASM.rglob("*") if path.is_file()]
    digest = hashlib.sha256(os.fsencode(f"{ASM} {cc65} {[path.stat().st_size for path in cc65.glob('ca65*')]}"))
    for path in [*sorted(generators), DATA / "weights.toml", *sorted(sources), *inputs.files.values()]:
        with path.open("rb") as file:
            digest.update(os.fsencode(path.name.lower()) + hashlib.sha256(file.read(_HASHED_BYTES)).digest())
    return digest.hexdigest()[:20]


def _assemble(inputs: Inputs, cc65: Path, folder: Path) -> None:
    # Imported late: a build from the cache has no use for Pillow.
    from durak_nes.generate.cartridge import generate

    folder.mkdir()
    for name, data in generate(inputs).items():
        (folder / name).write_bytes(data)
    modules = {"-".join(path.relative_to(ASM).with_suffix(".o").parts): path for path in ASM.rglob("*.s")}
    modules |= {f"{path.stem}.o": Path(path.name) for path in folder.glob("*.s")}

    def assemble(module: str) -> None:
        run_cc65(cc65, "ca65", "-g", "-I", ASM, "-I", ".", "-o", module, modules[module], cwd=folder)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(assemble, modules))
