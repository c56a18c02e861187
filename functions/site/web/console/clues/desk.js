// The clue desk: one unchecked clue at a time, and one key for each.

import { fill, h } from "../../shared/dom.js";
import { formatNumber, say } from "../core/language.js";
import { refresh } from "../core/router.js";
import { badge, button, singleClickButton } from "../ui/controls.js";
import { empty, loading, problem, toast } from "../ui/feedback.js";
import { listenForKeys } from "../ui/keys.js";
import { EDIT, KEEP, RETIRE } from "./actions.js";
import { editClueDialog } from "./editor.js";
import { spreadNotice } from "./outcomes.js";
import { Reading } from "./reading.js";
import { clueLine, usesOf } from "./word-clues.js";

/** Longer than a double tap, and shorter than anyone takes to read a clue. */
const SETTLE_MS = 400;

/** @param {HTMLElement} count @param {AbortSignal} signal */
export function clueDesk(count, signal) {
  const [face, others, failure, notice] = [h("div", { "aria-live": "polite" }), h("div"), h("div"), h("div")];
  const lastDecided = h("small", { class: "prose" });
  /** @type {BankClue | undefined} */
  let shown;
  let settling = 0;
  /** @type {unknown} */
  let shownFailure;

  /** @param {EditedClue} edited */
  const showSpread = (edited) =>
    fill(notice, edited.mended + edited.clashes.length > 0 && spreadNotice(edited.clue.word, edited));
  /** @param {unknown} error */
  const refused = (error) =>
    signal.aborted ? toast(problem(error).textContent) : fill(notice, problem(error));
  const reading = new Reading({ changed: draw, refused, clashed: showSpread });
  const isBusy = () => Boolean(settling || reading.isUndoing || reading.outbox.failure);

  /** @param {string} label @param {string} key @param {(clue: BankClue) => void} act @param {string} [kind] */
  const choice = (label, key, act, kind) =>
    singleClickButton(label, () => shown && !isBusy() && act(shown), { key, class: kind });
  const choices = [
    choice(KEEP, "A", (clue) => reading.decide(clue, "checked"), "primary"),
    choice(EDIT, "E", edit),
    choice(RETIRE, "R", (clue) => reading.decide(clue, "retired"), "reject"),
    choice(say("Skip", "Atla"), "J", () => reading.skip()),
  ];
  const undo = singleClickButton(say("Undo", "Geri al"), () => reading.undo(showSpread), {
    key: "U",
    class: "quiet",
  });
  const element = h(
    "div",
    { class: "stack clue-desk", tabindex: -1 },
    h(
      "div",
      { class: "card stack" },
      face,
      h("div", { class: "verdicts" }, choices),
      h("div", { class: "row" }, undo, lastDecided),
    ),
    failure,
    notice,
    others,
  );

  /** @param {BankClue} clue */
  function edit(clue) {
    editClueDialog(clue, (rewriting) => {
      showSpread(rewriting);
      reading.edited({ ...rewriting, after: rewriting.clue });
    });
  }

  function settle() {
    clearTimeout(settling);
    settling = setTimeout(() => ((settling = 0), draw()), SETTLE_MS);
  }

  function drawFailure() {
    const { outbox } = reading;
    if (outbox.failure === shownFailure) return;
    shownFailure = outbox.failure;
    fill(failure, Boolean(shownFailure) && problem(shownFailure, () => outbox.retry()));
    if (shownFailure && signal.aborted)
      toast(
        say(
          "Your last clues may not be saved. If not, they will come again.",
          "Son ipuçlarınız kaydedilmemiş olabilir. Öyleyse yeniden gelecekler.",
        ),
      );
  }

  function draw() {
    drawFailure();
    if (signal.aborted) return;
    const { current, isOver, left, lastDecided: last } = reading;
    if (current && current !== shown) {
      fill(face, clueFace(current));
      settle();
    } else if (!current) fill(face, isOver ? theEnd(left) : !shownFailure && loading());
    shown = current;
    fill(others, current && otherClues(reading.othersOf(current)));
    fill(count, (current || isOver) && say(`${formatNumber(left)} left`, `${formatNumber(left)} kaldı`));
    fill(lastDecided, last && `${last.word}: ${last.text}`);
    for (const control of choices) control.disabled = !current || Boolean(shownFailure);
    undo.disabled = !last;
    element.ariaBusy = isBusy() ? "true" : null;
  }

  listenForKeys(element, signal);
  signal.addEventListener("abort", () => reading.outbox.leave());
  addEventListener("beforeunload", (event) => reading.hasUnsaved && event.preventDefault(), { signal });
  draw();
  return element;
}

/** @param {BankClue} clue */
const clueFace = (clue) =>
  h(
    "div",
    { class: "clue-face", "data-clue": clue.id },
    h(
      "div",
      { class: "row" },
      h("h2", { lang: "tr" }, clue.spelling ?? clue.word),
      badge(clue.difficulty),
      usesOf(clue),
    ),
    h("p", { class: "prose", lang: "tr" }, clue.text),
  );

/** @param {BankClue[]} [clues] */
function otherClues(clues) {
  if (!clues) return undefined;
  if (clues.length === 0)
    return h("p", { class: "muted" }, say("The word has no other clue.", "Sözcüğün başka ipucu yok."));
  const title = say("The word’s other clues", "Sözcüğün öteki ipuçları");
  return h(
    "section",
    { class: "stack", "aria-label": title },
    h("h3", {}, title),
    h(
      "ul",
      { class: "ruled" },
      clues.map((clue) => clueLine(clue)),
    ),
  );
}

/** @param {number} left */
const theEnd = (left) =>
  left > 0
    ? empty(
        say("You have reached the end", "Sona geldiniz"),
        button(say("Go through the rest", "Kalanlara bak"), refresh),
      )
    : empty(say("Every clue is checked", "Bütün ipuçları denetlendi"));
