"""Sources in, a ROM out. All objects but the weights' are cached together."""

import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from durak_nes.ai.weights import Weights
from durak_nes.errors import DurakError
from durak_nes.files import ASM, DATA, PACKAGE, STARTED_NS
from durak_nes.generate.game_tables import weights_source
from durak_nes.generate.inputs import Inputs
from durak_nes.rom import cache as caches
from durak_nes.rom.banks import check_banks
from durak_nes.rom.image import Rom
from durak_nes.rom.symbols import Symbols
from durak_nes.rom.toolchain import need_cc65, run_cc65

CACHE = Path("build/cache")
ATTEMPTS = 5
_GENERATORS = ("game", "ai", "dealer", "saves", "journey", "school", "generate", "rom")


def build_rom(inputs: Inputs, weights: Weights, cache: Path = CACHE) -> Rom:
    cc65 = need_cc65()
    cache.mkdir(parents=True, exist_ok=True)
    for _ in range(ATTEMPTS):
        with tempfile.TemporaryDirectory(prefix=".", dir=cache) as work:
            if rom := _attempt(inputs, weights, cc65, Path(work).absolute()):
                return rom
    raise DurakError("the sources kept changing during the build. Build again once they are saved.")


def _attempt(inputs: Inputs, weights: Weights, cc65: Path, work: Path) -> Rom | None:
    """None if a file was saved meanwhile, since the objects might then be of either version."""
    generators = [path for folder in _GENERATORS for path in (PACKAGE / folder).rglob("*.py")]
    generators = [*sorted(generators), DATA / "weights.toml", DATA / "styles.toml"]
    sources = [*generators, *sorted([*ASM.rglob("[!.]*.s"), *ASM.rglob("[!.]*.inc")]), *inputs.every_file]
    before = caches.stamps(sources)
    cached = work.parent / caches.key_of(f"{cc65} {[path.stat().st_size for path in cc65.glob('ca65*')]}", sources)
    if (notices := caches.notices_if_whole(cached)) is not None:
        return _link(cached, weights, cc65, work, notices)
    notices = _assemble(inputs, cc65, made := work / "objects")
    if caches.stamps(sources) != before:
        return None
    rom = _link(made, weights, cc65, work, notices)
    check_banks(rom.symbols)
    # A generator saved since this process began is not the one that ran.
    if all(path.stat().st_ctime_ns < STARTED_NS for path in generators):
        caches.seal(made, notices)
        caches.store(made, cached)
    return rom


def _assemble(inputs: Inputs, cc65: Path, folder: Path) -> list[str]:
    # Imported late: a build from the cache has no use for Pillow.
    from durak_nes.generate.cartridge import generate

    folder.mkdir()
    files, notices = generate(inputs)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    modules = {"-".join(path.relative_to(ASM).with_suffix(".o").parts): path for path in ASM.rglob("[!.]*.s")}
    modules |= {f"{path.stem}.o": Path(path.name) for path in folder.glob("*.s")}

    def assemble(module: str) -> None:
        run_cc65(cc65, "ca65", "-g", "-I", ASM, "-I", ".", "-o", module, modules[module], cwd=folder)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(assemble, modules))
    return notices


def _link(objects: Path, weights: Weights, cc65: Path, work: Path, notices: list[str]) -> Rom:
    (work / "weights.s").write_text(str(weights_source(weights)), "ascii")
    run_cc65(cc65, "ca65", "-g", "weights.s", cwd=work)
    modules = [*sorted(objects.glob("*.o")), "weights.o"]
    run_cc65(cc65, "ld65", "-C", objects / "durak.cfg", "-o", "durak.nes", "--dbgfile", "durak.dbg", *modules, cwd=work)
    symbols = Symbols((work / "durak.dbg").read_text("utf-8", "replace"))
    return Rom((work / "durak.nes").read_bytes(), symbols, tuple(notices))
