// Keeps a floating message off the page's controls.

const CONTROLS = "a, button, input, select, textarea, summary";
const GAP_PX = 4;
const STEP_PX = 8;

/**
 * Floats a message as low as there is room, and moves it only when a control comes under it.
 * Where controls fill the window, it takes a row of the page instead.
 * @param {HTMLElement} holder Fixed to the bottom of the window.
 * @param {HTMLElement} message Watched until it is removed.
 */
export function keepClearOfControls(holder, message) {
  holder.classList.remove("in-flow");
  holder.style.bottom = "";
  function watch() {
    if (!holder.contains(message)) return;
    const own = message.getBoundingClientRect();
    const inColumn = [...document.querySelectorAll(CONTROLS)]
      .filter((control) => !holder.contains(control) && !control.closest("dialog"))
      .map((control) => control.getBoundingClientRect())
      .filter(({ left, right }) => left < own.right && right > own.left);
    const isClear = (/** @type {number} */ top) =>
      inColumn.every((box) => box.bottom + GAP_PX <= top || box.top - GAP_PX >= top + own.height);
    if (!isClear(own.top)) {
      const lowest = innerHeight - own.height;
      let lift = STEP_PX;
      while (lift <= lowest && !isClear(lowest - lift)) lift += STEP_PX;
      if (lift > lowest) return holder.classList.add("in-flow");
      holder.style.bottom = `${lift}px`;
    }
    requestAnimationFrame(watch);
  }
  watch();
}
