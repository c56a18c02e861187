// A team's players, and the capabilities that an admin grants them before the start.

import { h } from "../../shared/dom.js";
import { get, send } from "../core/api.js";
import { say } from "../core/language.js";
import { asSet } from "../core/merge.js";
import { card, checkbox, singleClickButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { editForm } from "../ui/edit-form.js";

const CAPABILITIES = say("Capabilities", "Yetenekler");

/** @param {Seat} [seat] */
export const playerName = (seat) => seat?.name ?? say("A deleted account", "Silinmiş hesap");

/** @param {EventDetail} event @param {EventEntry} entry @param {() => void} changed */
export function rosterCard(event, { teamId, roster }, changed) {
  const canGrant = event.status === "upcoming" && event.capabilities.length > 0;
  /** @param {Seat} seat */
  const row = (seat) =>
    h(
      "li",
      {},
      h(
        "div",
        { class: "row prose" },
        seat.name ? h("a", { href: `#/moderation/${seat.userId}` }, seat.name) : playerName(seat),
        seat.capabilities.map((capability) => h("span", { class: "badge" }, capability)),
      ),
      canGrant &&
        singleClickButton(CAPABILITIES, () => grantDialog(event, teamId, seat, changed), {
          "data-control": seat.userId,
        }),
    );
  return card(say("Roster", "Kadro"), h("ul", { class: "ruled" }, roster.map(row)));
}

/** @param {EventDetail} event @param {string} teamId @param {Seat} seat @param {() => void} done */
function grantDialog({ id, capabilities: known }, teamId, seat, done) {
  /** @type {import("../core/edit.js").Resource<Seat>} */
  const resource = {
    fieldsOf: ({ capabilities }) => ({ capabilities: known.filter((one) => capabilities.includes(one)) }),
    async read(userId) {
      /** @type {EventBoard} */
      const { roster } = await get(`/events/${id}/entries/${teamId}`);
      const now = roster.find((one) => one.userId === userId);
      if (!now) throw new Error(say("The player has left this roster.", "Oyuncu bu kadrodan ayrılmış."));
      return now;
    },
    update: ({ userId }, changed) => send("PUT", `/events/${id}/players/${userId}`, changed),
    rules: { capabilities: asSet },
  };
  const dialog = openDialog(
    `${CAPABILITIES}: ${playerName(seat)}`,
    editForm({
      resource,
      draftName: `seat.${id}.${seat.userId}`,
      existing: { id: seat.userId, stored: seat },
      draw: ({ capabilities }) => known.map((one) => checkbox(one, `has.${one}`, capabilities.includes(one))),
      read: (values) => ({ capabilities: known.filter((one) => values[`has.${one}`]) }),
      cancel: () => dialog.close(),
      done: () => (dialog.close(), done()),
    }),
  );
}
