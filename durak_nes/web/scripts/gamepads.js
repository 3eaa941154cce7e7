// Gamepads, and mapping one whose buttons lie elsewhere. A control is a button, or an axis at a value.

const STANDARD_MAP = {
  A: [{ button: 0 }], B: [{ button: 1 }], SELECT: [{ button: 8 }], START: [{ button: 9 }],
  UP: [{ button: 12 }, { axis: 1, value: -1 }], DOWN: [{ button: 13 }, { axis: 1, value: 1 }],
  LEFT: [{ button: 14 }, { axis: 0, value: -1 }], RIGHT: [{ button: 15 }, { axis: 0, value: 1 }],
};
// A hat is one axis with a value for each direction, and rests outside the range of a stick.
const STICK_SLACK = 0.5, HAT_SLACK = 0.1;

const gamepadMaps = new Map(Object.entries(remembered("gamepads") ?? {}));
let mapping = null;

const connectedGamepads = () => [...(navigator.getGamepads?.() ?? [])].filter(Boolean);

function isOnGamepad(gamepad, name) {
  return Boolean(gamepad) && (gamepadMaps.get(gamepad.id) ?? STANDARD_MAP)[name].some(
    ({ button, axis, value, slack = STICK_SLACK }) =>
      axis === undefined ? gamepad.buttons[button]?.pressed : Math.abs(gamepad.axes[axis] - value) < slack,
  );
}

function controlInUse(gamepad, rest) {
  const button = gamepad.buttons.findIndex(({ pressed }) => pressed);
  if (button >= 0) return { button };
  const axis = gamepad.axes.findIndex((value, axis) => Math.abs(value - rest[axis]) > STICK_SLACK);
  if (axis < 0) return null;
  const value = gamepad.axes[axis];
  return Math.abs(rest[axis]) > 1 ? { axis, value, slack: HAT_SLACK } : { axis, value: Math.sign(value - rest[axis]) };
}

// Each control counts once it is let go.
function goOnMapping() {
  if (!byId("more").open) mapping = null;
  if (!mapping) return;
  const name = BUTTONS[Object.keys(mapping.map).length];
  write(byId("mapping"), word("pressOnGamepad", words()[name.toLowerCase()] ?? name));
  for (const gamepad of connectedGamepads().filter(({ id }) => id === (mapping.id ?? id))) {
    const control = controlInUse(gamepad, (mapping.rests[gamepad.id] ??= [...gamepad.axes]));
    if (control) Object.assign(mapping, { id: gamepad.id, control: mapping.control ?? control });
    else if (mapping.control) return keepControl(name);
  }
}

function keepControl(name) {
  mapping.map[name] = [mapping.control];
  mapping.control = null;
  if (name !== BUTTONS.at(-1)) return;
  remember("gamepads", Object.fromEntries(gamepadMaps.set(mapping.id, mapping.map)));
  write(byId("mapping"), word("mapped"));
  mapping = null;
}

byId("map-gamepad").addEventListener("click", () => (mapping = { map: {}, rests: {} }));
