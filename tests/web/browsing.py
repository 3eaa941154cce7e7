"""Devices, and driving the page's clock."""

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 760}, "device_scale_factor": 3, "is_mobile": True, "has_touch": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 760, "height": 360}}
# The loopback under a name that a browser doesn't trust, as on a home network
PLAIN_HOST = "durak.test"
# The modules' exports that the tests' own scripts use, as globals
HANDLES = """
    for (const [path, names] of Object.entries({
      "console/machine.js": "nes peek battery powerOn isAtTable output", "console/picture.js": "canvas",
      "facts.js": "facts bytesOf", "dom.js": "byId", "state.js": "state", "words.js": "cartridgeText",
      "clock.js": "tick",
    })) {
      for (const name of names.split(" ")) Object.defineProperty(window, name, {get: () => durak[path][name]});
    }
    Object.defineProperty(window, "visit", {get: () => state.visit});
"""
# The tests drive the page's clock, and stand in for a gamepad.
PRELUDE = (
    HANDLES
    + """
    window.requestAnimationFrame = () => {};
    window.clock = 0;
    // Only the last picture is shown, since drawing them is slow without a GPU.
    window.play = (ticks, hertz = 60) => {
      for (; ticks > 0; ticks--) tick(clock += 1000 / hertz, ticks === 1);
    };
    window.pads = [];
    navigator.getGamepads = () => pads;
"""
)


def read(tab, rom, name):
    return tab.evaluate(f"nes.cpu.mem[{rom.symbols[name].address}]")


def settle(tab, rom):
    tab.evaluate(
        f"play(10); for (let n = 0; n < 9000 && !nes.cpu.mem[{rom.symbols['listening'].address}]; n++) play(1)"
    )
