// A team crossword. Each member types their own entries, and the grid fills as the others solve theirs.

import { fill, h } from "../../shared/dom.js";
import { gotNoReply, hasCode } from "../../shared/request.js";
import { device, read, write } from "../core/device.js";
import { number } from "../core/text.js";
import { deskFor } from "../game/desk.js";
import { openDialog } from "../ui/dialog.js";
import { dropsFrom } from "../ui/drops.js";
import { button, icon, list, messageOf, row, toast } from "../ui/parts.js";
import { dealDialog, dealingPrompt } from "./dealing.js";

/** @typedef {import("../../shared/crossword.js").Entry} Entry */

/** @param {import("./work.js").Work} work @param {Play.TeamCrossword} level @param {AbortSignal} signal */
export function teamCrossword(work, level, signal) {
  const { parts, title, totalPoints } = work.puzzle;
  const draftName = `draft.${work.team.id}.${work.puzzle.id}`;
  /** Letters that are typed and not yet found right. They stay on this device. @type {Record<number, string>} */
  let draft = read(draftName) ?? {};
  let [solved, own] = ["", new Set()];
  /** By key and word. @type {Map<string, "sent" | "wrong">} */
  const guesses = new Map();
  let [queue, shown] = [Promise.resolve(), ""];

  const partOf = (/** @type {Entry} */ { key }) =>
    /** @type {Play.Part} */ (parts.find(({ entries }) => entries?.includes(key)));
  const isSolved = (/** @type {Entry} */ { key }) => key in (work.state.crossword?.solved ?? {});
  const isMine = (/** @type {Entry} */ entry) => work.isMine(partOf(entry)) && !isSolved(entry);
  const solvedAt = (/** @type {number} */ cell) => solved[cell]?.replace(".", "") ?? "";
  const letterAt = (/** @type {number} */ cell) => solvedAt(cell) || (draft[cell] ?? "");
  const isFixed = (/** @type {number} */ cell) => solvedAt(cell) !== "" || !own.has(cell);
  const wordIn = (/** @type {Entry} */ { cells }) => cells.map(letterAt).join("");
  const noteOn = (/** @type {Entry} */ entry) => (isSolved(entry) ? "Çözüldü" : work.holderOf(partOf(entry)));

  /** @param {number} cell */
  function markAt(cell) {
    if (solvedAt(cell)) return "right";
    const isWrong = entries.some(
      (entry) => entry.cells.includes(cell) && guesses.get(entry.key + wordIn(entry)) === "wrong",
    );
    return isWrong ? "wrong" : own.has(cell) ? "" : "theirs";
  }

  /** @param {number} cell @param {string} letter */
  function put(cell, letter) {
    if (isFixed(cell))
      return toast(work.needsDealing ? "Önce bölümler dağıtılmalı." : "Bu kelime bir takım arkadaşında.");
    const wasEmpty = !letterAt(cell);
    draft = { ...draft, ...read(draftName), [cell]: letter };
    write(draftName, draft);
    desk.paint();
    // Wrong guesses are rationed, so a word that is being typed over waits for its last letter.
    const isEnd = (/** @type {Entry} */ entry) =>
      entry === desk.cursor.entry && entry.cells.findLast((other) => !isFixed(other)) === cell;
    send(entries.filter((entry) => entry.cells.includes(cell) && (wasEmpty || isEnd(entry))));
  }

  /** Sends those that are the player's, full and untried, one after another. Says how many. @param {Entry[]} candidates */
  function send(candidates) {
    const ready = candidates.filter(
      (entry) => isMine(entry) && entry.cells.every(letterAt) && !guesses.has(entry.key + wordIn(entry)),
    );
    for (const entry of ready) {
      const word = wordIn(entry);
      guesses.set(entry.key + word, "sent");
      const refused = (/** @type {unknown} */ error) => {
        if (hasCode(error, "already_solved")) return;
        if (hasCode(error, "wrong_answer")) guesses.set(entry.key + word, "wrong");
        else guesses.delete(entry.key + word);
        toast(
          hasCode(error, "wrong_answer")
            ? `${word} doğru değil.`
            : gotNoReply(error)
              ? `${word} gönderilemedi. Bağlanınca “Gönder”e bas.`
              : messageOf(error),
        );
        desk.paint();
      };
      queue = queue.then(() => work.answer(partOf(entry), word, entry.key)).catch(refused);
    }
    return ready.length;
  }

  const desk = deskFor(level, { letterAt, isFixed, put, isMine, markAt, noteOn }, signal);
  const { entries } = desk.cursor;
  const [lead, status] = [h("span"), h("div", { role: "status" })];

  async function update() {
    const { cursor, pen } = desk;
    const [hadNone, wasEmpty] = [own.size === 0, !letterAt(cursor.cell)];
    solved = work.state.crossword?.rows?.join("") ?? "";
    own = new Set(entries.filter(isMine).flatMap(({ cells }) => cells));
    const unsolved = Object.entries({ ...draft, ...read(draftName) }).filter(
      ([cell, letter]) => letter && !solvedAt(Number(cell)),
    );
    draft = Object.fromEntries(unsolved);
    write(draftName, unsolved.length > 0 ? draft : undefined);
    fill(lead, `${entries.filter(isSolved).length} / ${entries.length} kelime`);
    if (hadNone && (own.size > 0 || !shown)) pen.begin();
    else if (wasEmpty && letterAt(cursor.cell)) {
      // A teammate has filled the cell under the cursor.
      if (cursor.entry.cells.every(letterAt)) pen.next(1);
      else pen.enter(cursor.entry);
    }
    desk.paint();
    // Crossing words may have spelled one out.
    send(entries.filter(({ cells }) => cells.every(solvedAt)));

    const state = work.state.completed
      ? "solved"
      : work.needsDealing
        ? "undealt"
        : own.size > 0
          ? "open"
          : "waiting";
    if (state === shown) return;
    if (shown && state === "solved") desk.celebrate();
    shown = state;
    element.classList.toggle("solved", state !== "open");
    const sayings = {
      solved: () => [h("p", {}, `Tebrikler! Birlikte çözdünüz: ${number(totalPoints)} puan.`)],
      undealt: () => dealingPrompt(work),
      waiting: () => [h("p", {}, "Sende kelime kalmadı. Arkadaşların çözdükçe ızgara dolacak.")],
    };
    fill(status, state !== "open" && h("div", { class: "outcome" }, sayings[state]()));
    if (state === "solved") status.append(...(await dropsFrom(work.puzzle.id)));
  }

  function showParts() {
    const rows = parts.map((part) => {
      const its = entries.filter((entry) => partOf(entry) === part);
      const note = `${part.title} · ${its.filter(isSolved).length} / ${its.length} kelime`;
      return row({ mark: icon(work.isSolved(part) ? "check" : "person"), title: work.holderOf(part), note });
    });
    const dialog = openDialog(
      "Bölümler",
      list(rows),
      button("Tüm sorular", () => (dialog.close(), desk.showClues())),
      work.isAdmin &&
        !work.state.completed &&
        button("Bölümleri yeniden dağıt", () => (dialog.close(), dealDialog(work))),
    );
  }

  const sendAll = () => (desk.focus(), send(entries) || toast("Gönderilecek yeni bir kelime yok."));
  const tools = [
    button([icon("check"), h("span", {}, "Gönder")], sendAll, "tool solving"),
    button([icon("people"), h("span", {}, "Bölümler")], showParts, "tool"),
  ];
  const element = desk.screen({ title, lead, back: `#/takim/${work.team.id}`, tools, status });
  work.addEventListener("change", update);
  addEventListener("online", () => send(entries), { signal });
  device.addEventListener("sheet", () => ((draft = read(draftName) ?? {}), desk.paint()), { signal });
  update();
  return element;
}
