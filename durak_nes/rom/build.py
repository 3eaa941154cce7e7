"""Builds the ROM. The code's objects and the data's are cached separately, and the weights are always assembled.

cc65 can open only paths that fit the system's code page, so it is given only relative ASCII paths.
"""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from durak_nes.ai.weights import Weights
from durak_nes.errors import DurakError
from durak_nes.files import ASM, DATA, PACKAGE, STARTED_NS
from durak_nes.generate.game_tables import weights_source
from durak_nes.generate.inputs import Inputs
from durak_nes.generate.settings import ABOUT_NAME
from durak_nes.rom import cache as caches
from durak_nes.rom.banks import check_banks
from durak_nes.rom.cache import CACHE
from durak_nes.rom.image import Rom
from durak_nes.rom.space import check_room
from durak_nes.rom.symbols import Symbols
from durak_nes.rom.toolchain import need_cc65, run_cc65

ATTEMPTS = 5
_GENERATORS = ("game", "ai", "coach", "dealer", "saves", "journey", "school", "generate", "rom")


def build_rom(inputs: Inputs, weights: Weights, cache: Path = CACHE) -> Rom:
    cc65 = need_cc65()
    cache.mkdir(parents=True, exist_ok=True)
    for _ in range(ATTEMPTS):
        with tempfile.TemporaryDirectory(prefix=".", dir=cache) as work:
            if rom := _attempt(inputs, weights, cc65, Path(work).absolute()):
                return rom
    raise DurakError("the sources kept changing during the build. Build again once they are saved.")


def _attempt(inputs: Inputs, weights: Weights, cc65: Path, work: Path) -> Rom | None:
    """Builds once. Gives None if a source was saved meanwhile, since the objects could then mix two versions."""
    generators = [path for folder in _GENERATORS for path in (PACKAGE / folder).rglob("*.py")]
    generators = [*sorted(generators), PACKAGE / "sections.py", DATA / "weights.toml", DATA / "styles.toml"]
    code = [*generators, *_assembly_files()]
    before = caches.stamps(code + inputs.every_file)
    assembler = f"{cc65} {[path.stat().st_size for path in cc65.glob('ca65*')]}"
    kept = [work.parent / caches.key_of(assembler, paths) for paths in (code, generators + inputs.every_file)]
    code_notices, notices = map(caches.notices_if_whole, kept)
    made = {
        folder: work / name
        for folder, name, found in zip(kept, ("code", "data"), (code_notices, notices), strict=True)
        if found is None
    }
    if made:
        notices = _assemble(inputs, cc65, made.get(kept[0]), made.get(kept[1])) or notices
        if caches.stamps(code + inputs.every_file) != before:
            return None
    code_folder, data_folder = (made.get(folder, folder) for folder in kept)
    rom = _link(code_folder, data_folder, weights, cc65, work, notices or [])
    if code_notices is None:
        check_banks(rom.symbols, ASM.parent)
    # If a generator was saved after this process began, its old code may have run, so the result is not cached.
    if all(path.stat().st_ctime_ns < STARTED_NS for path in generators):
        for folder, fresh in made.items():
            caches.seal(fresh, rom.notices if fresh == data_folder else [])
            caches.store(fresh, folder)
    return rom


def _assemble(inputs: Inputs, cc65: Path, code: Path | None, data: Path | None) -> list[str]:
    """Assembles the code while the data is being generated, and gives the notices. A folder that is None is skipped."""
    # Imported late: a build from the cache has no use for Pillow.
    from durak_nes.generate.cartridge import all_constants, includes
    from durak_nes.generate.migration.mods import generate_mod

    jobs, notices = [], list[str]()
    with ThreadPoolExecutor(os.cpu_count()) as pool:

        def start(folder: Path, files: Mapping[str, bytes], modules: Mapping[str, Sequence[str]]) -> None:
            folder.mkdir(exist_ok=True)
            for name, content in files.items():
                (folder / name).write_bytes(content)
            for module, own_arguments in modules.items():
                arguments = "-g", "-I", "asm", "-I", ".", "-o", module, *own_arguments
                jobs.append(pool.submit(run_cc65, cc65, "ca65", *arguments, cwd=folder))

        if code:
            for path in _assembly_files():
                (copy := code / "asm" / path.relative_to(ASM)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
            start(code, includes(), _code_modules(all_constants()))
        if data:
            files, notices = generate_mod(inputs).generated
            start(data, files, {f"{name[:-2]}.o": [name] for name in files if name.endswith(".s")})
    for job in jobs:
        job.result()
    if code:
        shutil.rmtree(code / "asm")
    return notices


def _code_modules(constants: Mapping[str, int | bytes]) -> dict[str, list[str]]:
    """Each object's name, and ca65's arguments for it.

    A module is given only the constants that it names. ca65 lists every constant of every module in the debug file, and
    all of them would make that file several times the size, and the build a second slower.
    """
    numbers = {name: value for name, value in constants.items() if isinstance(value, int)}
    texts = {path.relative_to(ASM).as_posix(): path.read_text("utf-8") for path in _assembly_files()}

    @lru_cache(None)
    def named_in(file: str) -> set[str]:
        text = texts.get(file, "")
        names = numbers.keys() & re.findall(r"\w+", text)
        # A macro may put a name together from its start and an argument.
        if starts := tuple(re.findall(r'\.ident\(\.\w+\("(\w+)', text)):
            names |= {name for name in numbers if name.startswith(starts)}
        return names.union(*map(named_in, re.findall(r'\.include "(.+?)"', text)))

    return {
        f"{file[:-2].replace('/', '-')}.o": [
            *[f"-D{name}={numbers[name]}" for name in sorted(named_in(file))],
            f"asm/{file}",
        ]
        for file in texts
        if file.endswith(".s")
    }


def _assembly_files() -> list[Path]:
    return sorted([*ASM.rglob("[!.]*.s"), *ASM.rglob("[!.]*.inc")])


def _link(code: Path, data: Path, weights: Weights, cc65: Path, work: Path, notices: list[str]) -> Rom:
    (work / "weights.s").write_text(str(weights_source(weights)), "ascii")
    run_cc65(cc65, "ca65", "-g", "weights.s", cwd=work)
    objects = [*sorted([*code.glob("*.o"), *data.glob("*.o")], key=lambda path: path.name), work / "weights.o"]
    script, *modules = (os.path.relpath(path, work) for path in (data / "durak.cfg", *objects))
    try:
        run_cc65(cc65, "ld65", "-C", script, "-o", "durak.nes", "--dbgfile", "durak.dbg", *modules, cwd=work)
    except DurakError:
        check_room(cc65, modules, work)
        raise
    symbols = Symbols((work / "durak.dbg").read_text("utf-8", "replace"))
    return Rom((work / "durak.nes").read_bytes(), symbols, tuple(notices), json.loads((data / ABOUT_NAME).read_bytes()))
