// Dealing a puzzle's parts to the members of a team.

import { h } from "../../shared/dom.js";
import { get, sendSurely } from "../core/api.js";
import { form, openDialog } from "../ui/dialog.js";
import { button } from "../ui/parts.js";

/** @typedef {import("./work.js").Work} Work */

/** What stands in the way of play until every part has a holder. @param {Work} work */
export function dealingPrompt(work) {
  if (!work.isAdmin) return [h("p", {}, "Takım yöneticisinin bölümleri dağıtması bekleniyor.")];
  return [
    h("p", {}, "Başlamak için bölümleri üyelere dağıt."),
    button("Bölümleri dağıt", () => dealDialog(work), "primary"),
  ];
}

/** @param {Work} work */
export async function dealDialog(work) {
  /** @type {Play.Team} */
  const { members } = await get(`/teams/${work.team.id}`);
  const open = work.puzzle.parts.filter((part) => !work.isSolved(part));
  const assign = async (/** @type {object} */ how) => {
    await sendSurely("POST", "/team/puzzles/assign-parts", { ...work.ids, ...how });
    dialog.close();
    await work.look();
  };
  const choices = open.map((part, index) => {
    const holder = work.assignmentOf(part)?.assignedToUserId ?? members[index % members.length].userId;
    const options = members.map(({ userId, name }) =>
      h("option", { value: userId, selected: userId === holder }, name),
    );
    return h(
      "label",
      { class: "field" },
      part.requiredRole ? `${part.title} (${part.requiredRole})` : part.title,
      h("select", { name: part.id }, options),
    );
  });
  const byHand = form(choices, "Dağıt", (holders) =>
    assign({ assignments: open.map(({ id }) => ({ partId: id, assignedToUserId: holders[id] })) }),
  );
  const dialog = openDialog(
    "Bölümleri dağıt",
    byHand,
    button("Kare benim yerime dağıtsın", () => assign({ auto: true }), "quiet"),
  );
}
