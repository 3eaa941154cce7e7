// A line of news over the top of the picture, perhaps with a way to undo it.

const notice = document.getElementById("notice");

function tell(text, undo = null) {
  document.getElementById("status").textContent = text;
  const button = document.getElementById("undo");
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

document.getElementById("dismiss").addEventListener("click", dismiss);
