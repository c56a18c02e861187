// A page's keys. Each presses the button that shows it.

/** @param {HTMLElement} desk @param {AbortSignal} signal */
export function listenForKeys(desk, signal) {
  let pressedCode = "";
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.repeat) {
      // Held down, a key would type into the dialog that it opened, and Enter would click again and again.
      if (event.code === pressedCode || event.key === "Enter") event.preventDefault();
      return;
    }
    pressedCode = "";
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.target instanceof Element && event.target.closest("form")) return;
    const control = [...desk.querySelectorAll("button")].find(
      (one) => one.ariaKeyShortcuts === event.key.toUpperCase(),
    );
    if (!control) return;
    event.preventDefault();
    pressedCode = event.code;
    control.click();
  }
  document.addEventListener("keydown", press, { signal });
}
