import io
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from durak_nes.rom.image import Rom
from tests.samples import ROOT

TITLE = "Tea & <b>Cards</b></script>"


@pytest.mark.long
@pytest.mark.usefixtures("core", "html")
def test_a_release_has_everything_under_the_mods_title_and_is_the_same_each_time(durak, monkeypatch):
    Path("mod/text").mkdir(parents=True)
    Path("mod/mod.txt").write_text(f"[mod]\ntitle = {TITLE}\nlanguages = pl en")
    Path("mod/text/pl.txt").write_text("[page.about]\ntext = <i>Herbata</i>")
    Path("mod/LICENSE").write_text("Mine")
    durak("release")
    durak("build")
    first, archive = (data := Path("build/durak.zip").read_bytes()), zipfile.ZipFile(io.BytesIO(data))
    page, manual = (archive.read(name).decode() for name in ("index.html", "manual.html"))
    assert archive.read("durak.nes") == Rom.load(Path("build/durak.nes")).data
    assert all("<title>Tea &amp; &lt;b&gt;Cards&lt;/b&gt;&lt;/script&gt;</title>" in text for text in (page, manual))
    assert TITLE not in page
    assert "&lt;i&gt;Herbata" in manual
    assert archive.read("licences/durak.txt") == (ROOT / "LICENSE").read_bytes()
    assert (ROOT / "LICENSE").read_text().splitlines()[2] in page
    assert b"Apache" in archive.read("licences/jsnes.txt")
    assert archive.read("licences/mod-LICENSE") == b"Mine"
    assert len({archive.read(name) for name in re.findall(r'src="(.*?)"', manual)}) == 6
    assert Image.open(archive.open("cover.png")).size == (630, 500)

    Path("elsewhere").mkdir()
    Path("mod").rename("elsewhere/theirs")
    monkeypatch.chdir("elsewhere")
    monkeypatch.setattr("time.time", lambda: 1e9)
    durak("release", "--mod", "theirs", "-o", "again.zip")
    assert Path("again.zip").read_bytes() == first
