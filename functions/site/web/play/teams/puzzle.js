// A team puzzle. One of questions has a card for each part; a crossword has its own screen.

import { fill, h } from "../../shared/dom.js";
import { get } from "../core/api.js";
import { refresh } from "../core/device.js";
import { number } from "../core/text.js";
import { field, form } from "../ui/dialog.js";
import { dropsFrom } from "../ui/drops.js";
import { button, page } from "../ui/parts.js";
import { teamCrossword } from "./crossword.js";
import { dealDialog, dealingPrompt } from "./dealing.js";
import { Work } from "./work.js";

/** @type {Play.Screen} */
export async function puzzle({ params: [teamId, id], signal }) {
  const [team, puzzle, state] = await Promise.all([
    get(`/teams/${teamId}`),
    get(`/puzzles/${id}?teamId=${teamId}`),
    get(`/team/puzzles/submit-part?teamId=${teamId}&puzzleId=${id}`),
  ]);
  const work = new Work(team, puzzle, state, signal);
  return puzzle.crossword ? teamCrossword(work, puzzle.crossword, signal) : questions(work);
}

/** @param {Work} work */
function questions(work) {
  const { title, parts, totalPoints } = work.puzzle;
  const [status, cards] = [
    h("div", { role: "status", class: "stack" }),
    parts.map((part) => partCard(work, part)),
  ];
  const wasUndealt = work.state.assignments.length === 0;

  async function update() {
    // The first deal decides how many hints the team gets.
    if (wasUndealt && work.state.assignments.length > 0) return refresh();
    for (const card of cards) card.update();
    if (!work.state.completed)
      return fill(status, work.needsDealing && h("div", { class: "card outcome" }, dealingPrompt(work)));
    fill(
      status,
      h(
        "div",
        { class: "card outcome" },
        h("p", {}, `Tebrikler! Birlikte çözdünüz: ${number(totalPoints)} puan.`),
      ),
    );
    status.append(...(await dropsFrom(work.puzzle.id)));
  }
  work.addEventListener("change", update);
  update();
  return page(
    { title, lead: `${work.team.name} · ${number(totalPoints)} puan`, back: `#/takim/${work.team.id}` },
    status,
    cards.map(({ element }) => element),
    work.isAdmin &&
      !work.needsDealing &&
      !work.state.completed &&
      button("Bölümleri yeniden dağıt", () => dealDialog(work), "quiet"),
  );
}

/** Its form stays in place, so that a teammate's solve takes no half-typed answer. @param {Work} work @param {Play.Part} part */
function partCard(work, part) {
  const [badge, solution] = [h("span", { class: "badge" }), h("p", { class: "answer" })];
  const answer = form(field("Cevabın", "answer"), "Gönder", ({ answer }) => work.answer(part, answer));
  const hints = part.hints.map((hint, index) =>
    h("details", {}, h("summary", {}, `${index + 1}. ipucu`), h("p", {}, hint)),
  );
  const element = h(
    "section",
    { class: "card stack part", "aria-label": part.title },
    h("div", { class: "spread" }, h("h2", {}, part.title), badge),
    h("p", { class: "content" }, part.content),
    hints,
    solution,
    answer,
  );
  function update() {
    const right = work.state.submissions.find(({ partId, isCorrect }) => partId === part.id && isCorrect);
    fill(badge, work.isSolved(part) ? `Çözüldü · ${work.holderOf(part)}` : work.holderOf(part));
    fill(solution, right?.answer);
    badge.classList.toggle("good", work.isSolved(part));
    answer.hidden = work.isSolved(part) || !work.isMine(part);
  }
  return { element, update };
}
