"""Other systems, as far as this one can stand in for them."""

import pytest

from durak_nes.rom import toolchain


@pytest.fixture
def bare(monkeypatch, tmp_path):
    """A computer with an empty home and no programs."""
    for name in ("HOME", "PATH", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("APPDATA", str(tmp_path / "Roaming"))
    for name in ("CC65_HOME", "NESTOPIA_CORE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(toolchain, "_DEBIAN_CORE_FOLDERS", ())
    monkeypatch.setattr(toolchain.shutil, "which", lambda *_, **__: None)


@pytest.mark.parametrize(
    ("system", "cures", "core"),
    [
        (
            "darwin",
            ["brew install cc65", "Core Downloader", "brew install node"],
            "Library/Application Support/RetroArch/cores/nestopia_libretro.dylib",
        ),
        ("win32", ["CC65_HOME", "Core Downloader", "winget install"], "Roaming/RetroArch/cores/nestopia_libretro.dll"),
        (
            "linux",
            ["apt install cc65", "apt install libretro-nestopia", "apt install npm"],
            "retroarch/cores/nestopia_libretro.so",
        ),
    ],
)
def test_doctor_gives_each_systems_own_cure_and_finds_retroarchs_core(
    durak, bare, monkeypatch, tmp_path, system, cures, core
):
    assert "cc65" in durak("doctor")
    monkeypatch.setattr("sys.platform", system)
    missing = durak("doctor").split("MISSING")[1:4]
    assert [cure in lines for cure, lines in zip(cures, missing, strict=True)] == [True] * 3
    assert "release, screenshots" in missing[1]
    (tmp_path / core).parent.mkdir(parents=True)
    (tmp_path / core).touch()
    assert f"ok       Nestopia's core: {tmp_path / core}" in durak("doctor")
