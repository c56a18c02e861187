// One player or team: renaming, banning, and voiding a player's awards.

import { h } from "../../shared/dom.js";
import { get, send } from "../core/api.js";
import { formatDay, formatTime, say } from "../core/language.js";
import { withQuery } from "../core/router.js";
import { card, facts, field, input, pageHeader } from "../ui/controls.js";
import { askAsItStands, openDialog } from "../ui/dialog.js";
import { editForm } from "../ui/edit-form.js";
import { LiveView } from "../ui/live.js";
import { FLAGS, flagTable, sanctions } from "./flags.js";

const RENAME = say("Rename", "Adını değiştir");
const [BAN, UNBAN] = [say("Ban", "Engelle"), say("Lift the ban", "Engeli kaldır")];
const [VOID, RESTORE] = [
  say("Void awards", "Puanlarını geçersiz say"),
  say("Give the awards back", "Puanlarını geri ver"),
];

/** @param {AccountKind} kind @param {string} id @param {AbortSignal} signal */
export async function accountPage(kind, id, signal) {
  const [path, isPlayer] = [`/${kind}/${id}`, kind === "users"];
  const reload = () => view.reload();
  /** @type {LiveView<Account>} */
  const view = new LiveView({
    signal,
    read: () => get(path),
    draw: (account) => [
      pageHeader(account.name, sanctions(account)),
      h(
        "div",
        { class: "row" },
        view.button(RENAME, () => renameDialog(path, account, reload)),
        view.button(account.banned ? UNBAN : BAN, () => switchBan(path, account), {
          class: !account.banned && "reject",
          "data-control": "ban",
        }),
        isPlayer && view.button(VOID, () => voidDialog(path, account, reload), { class: "reject" }),
        account.voidedFrom && view.button(RESTORE, () => restore(path)),
      ),
      aboutCard(account, isPlayer),
    ],
  });
  const element = await view.open();
  if (isPlayer) element.append(h("h2", {}, FLAGS), flagTable(id));
  return element;
}

/** @param {Account} account @param {boolean} isPlayer */
function aboutCard({ id, createdAt, voidedFrom }, isPlayer) {
  /** @type {[string, import("../../shared/dom.js").Child][]} */
  const known = [
    [say("Id", "Kimlik"), h("code", { class: "digest" }, id)],
    [say("Created", "Oluşturuldu"), formatTime(createdAt)],
    [say("Awards voided from", "Geçersiz puanların ilk günü"), voidedFrom && formatDay(voidedFrom)],
  ];
  return card(
    isPlayer ? say("Player", "Oyuncu") : say("Team", "Takım"),
    facts(known.filter(([, value]) => value)),
  );
}

/**
 * @param {string} title
 * @param {Omit<import("../ui/edit-form.js").EditFormOptions<Account>, "done">} options
 * @param {() => void} done
 */
function editDialog(title, options, done) {
  const dialog = openDialog(
    title,
    editForm({ ...options, cancel: () => dialog.close(), done: () => (dialog.close(), done()) }),
  );
}

/** @param {string} path @param {Account} stored @param {() => void} done */
function renameDialog(path, stored, done) {
  editDialog(
    RENAME,
    {
      resource: {
        fieldsOf: ({ name }) => ({ name }),
        read: () => get(path),
        update: ({ version }, changed) => send("PATCH", path, { ...changed, version }),
      },
      draftName: `name.${stored.id}`,
      existing: { id: stored.id, stored },
      draw: ({ name }) => field(say("Name", "Ad"), input("name", name, { required: true })),
      read: ({ name }) => ({ name: name.trim() }),
    },
    done,
  );
}

/** @param {string} path @param {Account} stored @param {() => void} done */
function voidDialog(path, stored, done) {
  const meaning = say(
    "What they earned from that day (in Istanbul) until now leaves every board. This replaces any earlier void, and can be undone.",
    "O günden (İstanbul saatiyle) şu ana dek kazandıkları bütün sıralamalardan düşer. Önceki geçersiz saymanın yerini alır ve geri alınabilir.",
  );
  editDialog(
    `${VOID}: ${stored.name}`,
    {
      resource: {
        fieldsOf: ({ voidedFrom }) => ({ from: voidedFrom ?? "" }),
        read: () => get(path),
        update: (now, { from = now.voidedFrom }) =>
          send("PUT", `${path}/void`, { from, version: now.version }),
        // The same day again takes what has been earned since.
        savesUnchanged: true,
      },
      label: VOID,
      draftName: `void.${stored.id}`,
      existing: { id: stored.id, stored },
      draw: ({ from }) =>
        field(
          say("From", "İlk gün"),
          input("from", from, { type: "date", max: "9999-12-31", required: true }),
          meaning,
        ),
      read: ({ from }) => ({ from }),
    },
    done,
  );
}

/** @param {string} path @param {Account} account */
async function switchBan(path, { banned }) {
  /** @param {Account} account */
  function word({ name }) {
    const [title, label, consequence] = banned
      ? [
          say(`Lift the ban on “${name}”?`, `“${name}” için engel kaldırılsın mı?`),
          UNBAN,
          say("They can play again, and return to the boards.", "Yeniden oynayabilir ve sıralamalara döner."),
        ]
      : [
          say(`Ban “${name}”?`, `“${name}” engellensin mi?`),
          BAN,
          say(
            "Until the ban is lifted, they cannot play and are on no board.",
            "Engel kaldırılana dek oynayamaz ve sıralamalarda görünmez.",
          ),
        ];
    return { title, label, body: h("p", {}, consequence) };
  }
  const seen = await askAsItStands(() => get(path), word);
  if (seen) await send("PATCH", path, { banned: !banned, version: seen.version });
}

/** The question names the void as it is now, which may be a colleague's. @param {string} path */
async function restore(path) {
  /** @param {Account} account */
  function word({ name, voidedFrom }) {
    if (!voidedFrom) return false;
    const day = formatDay(voidedFrom);
    const consequence = say(
      `What “${name}” earned from ${day} counts again.`,
      `“${name}” adlı oyuncunun ${day} gününden beri kazandıkları yeniden sayılır.`,
    );
    return {
      title: say("Give the awards back?", "Puanlar geri verilsin mi?"),
      label: RESTORE,
      body: h("p", {}, consequence),
    };
  }
  const seen = await askAsItStands(() => get(path), word);
  if (seen?.voidedFrom) await send("DELETE", withQuery(`${path}/void`, { version: seen.version }));
}
