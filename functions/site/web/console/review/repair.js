// Ordering a repair, and showing what it changed.

import { entriesOf } from "../../shared/crossword.js";
import { send } from "../core/api.js";
import { h } from "../../shared/dom.js";
import { draft } from "../core/drafts.js";
import { say } from "../core/language.js";
import { card, checkbox } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { Question } from "../ui/refusals.js";
import { unsavedClues } from "./clue-drafts.js";
import { drawGrid } from "./grid.js";
import { levelExists } from "./level-requests.js";

/**
 * Only a rejected level can be repaired, so a pending one is rejected first.
 * @param {import("./desk.js").Desk} desk
 * @param {import("./level-requests.js").LevelDetails} details
 * @param {string} selectedKey
 */
export function repairDialog(desk, { level, inspection }, selectedKey) {
  const locked = inspection.entries.filter((entry) => entry.locked).map(({ key }) => key);
  const entries = entriesOf(level).sort((a, b) => a.answer.localeCompare(b.answer, "tr"));
  /** The id and words of a repair that was asked for and not yet shown. */
  const unseen = draft(`repair.${level.id}`);
  let isRejected = level.review_status === "rejected";

  /** @param {import("../ui/form.js").Values} ticked */
  async function submit(ticked) {
    const replace = entries
      .filter(({ key }) => key in ticked || locked.includes(key))
      .map(({ answer }) => answer);
    if (replace.length === 0) throw new Error(say("Choose at least one word.", "En az bir sözcük seçin."));
    if (!isRejected) {
      const review_notes = say("To replace: ", "Değişecek: ") + replace.join(", ");
      await desk.decisions.save(level, { review_status: "rejected", review_notes });
      isRejected = true;
      await desk.open(level.id);
    }
    if (level.review_status === "rejected") desk.decisions.log.isLastAction = false;
    const id = await idFor(replace.join(", "));
    desk.turns.settle();
    await send("POST", `/levels/${level.id}/repair`, { id, replace });
    await openRepair(id);
  }

  /** @param {string} id */
  async function openRepair(id) {
    await desk.open(id);
    unseen.discard();
  }

  /**
   * A retry keeps its id. Other words get another, or the first repair would come back for them.
   * @param {string} words
   * @returns {Promise<string>}
   */
  async function idFor(words) {
    const earlier = unseen.read();
    if (earlier?.words === words) return earlier.id;
    if (earlier && (await levelExists(earlier.id))) throw askAboutEarlier(earlier);
    const id = crypto.randomUUID();
    unseen.write({ id, words });
    return id;
  }

  /** @param {{ id: string, words: string }} earlier */
  function askAboutEarlier({ id, words }) {
    const openIt = () => {
      dialog.close("settled");
      void desk.runNext(() => openRepair(id));
    };
    return new Question(
      say(
        `Your earlier repair (${words}) got no reply, but it was made.`,
        `Önceki onarım isteğiniz (${words}) yanıtsız kaldı ama onarım yapıldı.`,
      ),
      [
        { label: say("Open it", "Onu aç"), choose: openIt, submits: false },
        { label: say("Make this one too", "Bunu da yap"), choose: unseen.discard },
      ],
    );
  }

  /** @param {import("../../shared/crossword.js").Entry} entry */
  const choice = ({ key, answer }) =>
    checkbox(answer, key, locked.length > 0 ? locked.includes(key) : key === selectedKey, {
      disabled: locked.includes(key),
      autofocus: key === selectedKey,
    });
  const dialog = formDialog(
    say("Repair this level", "Bu bulmacayı onar"),
    {
      label: isRejected ? say("Repair", "Onar") : say("Reject and repair", "Reddet ve onar"),
      submit: (ticked) => desk.submit(() => submit(ticked)),
      done: () => desk.view?.focusGrid(),
    },
    h(
      "p",
      { class: "muted" },
      say(
        "Choose the words to replace. Locked words always go. The result is a new pending level.",
        "Değişecek sözcükleri seçin. Kilitli sözcükler her zaman çıkar. Sonuç, onay bekleyen yeni bir bulmacadır.",
      ),
    ),
    inspection.packs.length > 0 &&
      h(
        "p",
        { class: "muted" },
        say("It takes this level’s place in the pack.", "Yeni bulmaca pakette bunun yerini alır."),
      ),
    unsavedClues(level).map(({ entry: { answer } }) =>
      h(
        "p",
        { class: "notice" },
        say(
          `Your clue for ${answer} is not saved, so the new level will not have it.`,
          `${answer} için yazdığınız ipucu kaydedilmedi; yeni bulmacada yer almayacak.`,
        ),
      ),
    ),
    h("div", { class: "choices", lang: "tr" }, entries.map(choice)),
  );
}

/** @param {{ level: Level, picture?: string }} earlier @param {Level} repaired */
export function repairCard({ level: original, picture }, repaired) {
  const [before, after] = [original, repaired].map((level) => entriesOf(level).map(({ answer }) => answer));
  const removed = before.filter((word) => !after.includes(word));
  const added = after.filter((word) => !before.includes(word));
  const kept = before.length - removed.length;
  return card(
    say("What the repair changed", "Onarımda değişenler"),
    h(
      "p",
      { class: "muted" },
      say(
        `${kept} of ${before.length} words were kept.`,
        `${before.length} sözcükten ${kept} tanesi korundu.`,
      ),
    ),
    h(
      "p",
      { class: "row" },
      removed.map((word) => h("del", {}, word)),
    ),
    h(
      "p",
      { class: "row" },
      added.map((word) => h("ins", {}, word)),
    ),
    h("div", { class: "earlier", "aria-hidden": "true" }, drawGrid(original, picture, repaired).element),
    h("a", { href: `#/review/${original.id}` }, say("Open the original", "Aslını aç")),
  );
}
