"""Devices, and driving the page's clock."""

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 760}, "device_scale_factor": 3, "is_mobile": True, "has_touch": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 760, "height": 360}}
# The loopback under a name that a browser doesn't trust, as on a home network
PLAIN_HOST = "durak.test"
# The tests drive the page's clock, and stand in for a gamepad.
PRELUDE = """
    window.requestAnimationFrame = () => {};
    window.clock = 0;
    // Only the last picture is shown, since drawing them is slow without a GPU.
    window.play = (ticks, hertz = 60) => {
      const show = showPicture;
      for (showPicture = () => {}; ticks > 1; ticks--) tick(clock += 1000 / hertz);
      showPicture = show;
      if (ticks) tick(clock += 1000 / hertz);
    };
    window.pads = [];
    navigator.getGamepads = () => pads;
"""


def read(tab, rom, name):
    return tab.evaluate(f"nes.cpu.mem[{rom.symbols[name].address}]")


def settle(tab, rom):
    tab.evaluate(
        f"play(10); for (let n = 0; n < 9000 && !nes.cpu.mem[{rom.symbols['listening'].address}]; n++) play(1)"
    )
