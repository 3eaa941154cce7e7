// What the page itself shows: a line of news with perhaps a way to undo it, passing remarks, and dialogs.

const notice = byId("notice");

function tell(text, undo = null) {
  byId("status").textContent = text;
  const button = byId("undo");
  button.hidden = !undo;
  button.onclick = () => {
    dismiss();
    undo();
  };
  notice.hidden = false;
}

function dismiss() {
  notice.hidden = true;
}

byId("dismiss").addEventListener("click", dismiss);

// A passing line beside the picture
let asideTimer = null;
function aside(text) {
  byId("aside").textContent = text;
  clearTimeout(asideTimer);
  asideTimer = setTimeout(() => (byId("aside").textContent = ""), 5000);
}

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

function openDialog(id) {
  for (const dialog of document.querySelectorAll("dialog[open]")) if (dialog.id !== id) dialog.close();
  if (!byId(id).open) byId(id).showModal();
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close").addEventListener("click", () => dialog.close());
  // The focus would go back to the button that opened it, and Enter would open it again.
  dialog.addEventListener("close", () => isDialogOpen() || document.activeElement.blur());
}
byId("open-more").addEventListener("click", () => openDialog("more"));
