// Small things that the browser keeps if it will, and this visit otherwise.

const thisVisit = new Map();

function remembered(key) {
  try {
    return JSON.parse(localStorage.getItem(`durak-nes-${key}`)) ?? thisVisit.get(key);
  } catch {
    return thisVisit.get(key);
  }
}

function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`durak-nes-${key}`);
    else localStorage.setItem(`durak-nes-${key}`, JSON.stringify(value));
    thisVisit.delete(key);
  } catch {
    thisVisit.set(key, value);
  }
}

function makeSwitch(id, usual, apply) {
  const set = (isOn) => {
    byId(id).setAttribute("aria-pressed", isOn);
    apply(isOn);
  };
  set(remembered(id) ?? usual);
  byId(id).addEventListener("click", () => {
    remember(id, byId(id).getAttribute("aria-pressed") !== "true");
    set(remembered(id));
  });
}
