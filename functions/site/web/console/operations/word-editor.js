// Adding, editing, respelling and deleting a word.

import { cluesOf } from "../clues/bank.js";
import { wordClues } from "../clues/word-clues.js";
import { get, hasCode, send } from "../core/api.js";
import { unlessAbsent } from "../core/attempts.js";
import { fill, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { asSet } from "../core/merge.js";
import { DIFFICULTIES, named } from "../core/names.js";
import { checkbox, field, input, select, singleClickButton } from "../ui/controls.js";
import { formDialog, openDialog } from "../ui/dialog.js";
import { editForm } from "../ui/edit-form.js";
import { commaList } from "../ui/form.js";
import { CHANGED, Question, agreement } from "../ui/refusals.js";
import { nameLiveLevels, wordLevelsLink } from "./word-levels.js";

/** @typedef {import("../core/merge.js").Fields} Fields */

export const ADD = say("Add a word", "Sözcük ekle");

/** @param {{ word: Word, live_levels?: string[] }} reply @returns {Word} */
const unwrap = ({ word, live_levels }) => ({ ...word, live_levels });

/** @type {import("../core/edit.js").Resource<Word>} */
const WORDS = {
  blank: { word: "", definition: null, difficulty: "medium", tags: [], locked: false },
  identity: "word",
  rules: { tags: asSet },
  fieldsOf: ({ word, definition, difficulty, tags, locked }) => ({
    word,
    definition,
    difficulty,
    tags,
    locked,
  }),
  read: readLatest,
  update: ({ id, version }, changed) => send("PATCH", `/words/${id}`, { ...changed, version }).then(unwrap),
  // Left unticked, the lock is the server's choice: it locks offensive words.
  create: (id, fields) =>
    send("POST", "/words", { id, ...fields, locked: fields.locked || undefined }).then(unwrap),
};

/**
 * A respelling that got no reply may have locked this word and made a new one, to which the edit belongs.
 * @param {string} id
 * @param {Fields[]} unanswered
 */
async function readLatest(id, unanswered = []) {
  const old = unwrap(await get(`/words/${id}`));
  for (const { word } of old.locked ? unanswered.toReversed() : []) {
    if (word === old.word || !(await get(`/words/${encodeURIComponent(word)}`).catch(unlessAbsent))) continue;
    // The spelling exists, so this changes nothing: the server gives the successor, or refuses a stranger.
    const successor = await send("PATCH", `/words/${id}`, { word }).catch((error) => {
      if (!hasCode(error, "word_exists")) throw error;
    });
    if (successor) return unwrap(successor);
  }
  return old;
}

/**
 * Asks before a save onto a word that was locked meanwhile, which is what a respelling leaves behind.
 * @param {Word} opened
 * @returns {typeof WORDS}
 */
function mindingLock(opened) {
  let isKnown = opened.locked;
  return {
    ...WORDS,
    async read(id, unanswered = []) {
      const latest = await readLatest(id, unanswered);
      if (isKnown || !latest.locked || unanswered.some((sent) => sent.locked)) return latest;
      throw new Question(
        say(
          `Not saved: ${latest.word} has been locked since you opened it. If it was respelled, the new spelling will not get your changes.`,
          `Kaydedilmedi: ${latest.word} siz açtıktan sonra kilitlendi. Yazımı düzeltildiyse değişiklikleriniz yeni yazıma geçmez.`,
        ),
        [{ label: say("Save to the locked word", "Kilitli sözcüğe kaydet"), choose: () => (isKnown = true) }],
      );
    },
  };
}

/**
 * Asks before the definition is removed, which retires every clue of the word.
 * @param {Word} opened
 */
function mindingClues(opened) {
  let isAgreed = opened.definition === null;
  return async (/** @type {Fields} */ { definition }) => {
    if (isAgreed || definition !== null) return;
    throw new Question(
      say(
        `Not saved yet: an empty clue retires all the clues of ${opened.word}, and no new level can use it. To retire only one, use the list below.`,
        `Henüz kaydedilmedi: ipucu boş kalırsa ${opened.word} sözcüğünün bütün ipuçları kaldırılır ve sözcük yeni bulmacalarda kullanılamaz. Yalnızca birini kaldırmak için aşağıdaki listeyi kullanın.`,
      ),
      [{ label: say("Retire them all", "Hepsini kaldır"), choose: () => (isAgreed = true) }],
    );
  };
}

/** @param {(added: Word) => void} done @param {string} [deletedId] Whose draft to go on with. */
export function addDialog(done, deletedId) {
  const dialog = openDialog(
    ADD,
    editForm({
      resource: WORDS,
      draftName: `word.${deletedId ?? "new"}`,
      label: say("Add", "Ekle"),
      draw: (fields) => wordFields(fields, false),
      read: readWord,
      cancel: () => dialog.close(),
      done: (added) => (dialog.close(), done(added)),
    }),
  );
}

/**
 * @param {Word} word
 * @param {(saved?: Word) => void} done Without a word if it was deleted.
 * @param {(latest: Word) => void} left If the dialog is closed unsaved, after its clues were changed.
 */
export function editDialog(word, done, left) {
  const [resource, holder] = [mindingLock(word), h("div")];
  let [latest, isFinished] = [word, false];
  /** @param {Word} [saved] */
  function finish(saved) {
    isFinished = true;
    dialog.close();
    done(saved);
    if (saved && !word.locked) nameLiveLevels(saved);
  }
  function drawForm() {
    const editor = editForm({
      resource,
      draftName: `word.${word.id}`,
      existing: { id: word.id, stored: latest },
      draw: (fields) => wordFields(fields, true),
      read: readWord,
      check: mindingClues(latest),
      cancel: () => dialog.close(),
      done: finish,
    });
    fill(holder, editor);
  }
  async function followFirstClue() {
    const now = unwrap(await get(`/words/${word.id}`));
    if (now.definition === latest.definition) return;
    latest = now;
    drawForm();
  }
  drawForm();
  const dialog = openDialog(
    word.word,
    word.spelling &&
      h("p", { class: "muted" }, say(`Written as ${word.spelling}`, `Yazılışı: ${word.spelling}`)),
    holder,
    wordClues(word.word, followFirstClue),
    h(
      "div",
      { class: "page-header" },
      wordLevelsLink(word),
      singleClickButton(say("Delete the word", "Sözcüğü sil"), () => deleteDialog(latest, finish), {
        class: "reject",
      }),
    ),
  );
  dialog.addEventListener("close", () => !isFinished && latest !== word && left(latest));
}

/** @param {Word} seen @param {(locked?: Word) => void} done */
function deleteDialog(seen, done) {
  const { id, word } = seen;
  /** @param {Word} one @param {BankClue[]} clues */
  const stateOf = (one, clues) => [WORDS.fieldsOf(one), clues.map(({ text }) => text)];
  // If this fails, the clues are named in a second question.
  const agreeing = cluesOf(word)
    .catch(() => [])
    .then((clues) => agreement(CHANGED, say("Delete it anyway", "Yine de sil"), stateOf(seen, clues)));
  let locksInstead = false;
  /** @type {Word | undefined} */
  let locked;
  async function submit() {
    if (locksInstead) {
      locked = unwrap(await send("PATCH", `/words/${id}`, { locked: true }));
      return;
    }
    const now = await WORDS.read(id).catch(unlessAbsent);
    if (!now) return;
    const clues = await cluesOf(now.word);
    (await agreeing)([now.word, ...clues.map(({ text }) => text)], stateOf(now, clues));
    await send("DELETE", `/words/${id}`)
      .catch(unlessAbsent)
      .catch((error) => {
        if (!hasCode(error, "word_in_use")) throw error;
        const lock = {
          label: say("Lock it instead", "Silmek yerine kilitle"),
          choose: () => (locksInstead = true),
        };
        throw new Question(error.message, [lock]);
      });
  }
  formDialog(
    say("Delete this word?", "Bu sözcük silinsin mi?"),
    { label: say("Delete", "Sil"), isDangerous: true, submit, done: () => done(locked) },
    h("p", {}, say(`${word} and its clues cannot be brought back.`, `${word} ve ipuçları geri getirilemez.`)),
  );
}

/** @param {Fields} fields @param {boolean} isStored */
function wordFields({ word, definition, difficulty, tags, locked }, isStored) {
  const hints = isStored && {
    word: say(
      "If levels hold the old spelling, it stays in them and is locked.",
      "Eski yazım bulmacalarda geçiyorsa orada kalır ve kilitlenir.",
    ),
    clue: say(
      "The word’s first clue. Pending levels that show it get the new one, or a warning.",
      "Sözcüğün ilk ipucu. Onu gösteren bekleyen bulmacalar yenisini ya da bir uyarı alır.",
    ),
  };
  return [
    field(
      say("Word", "Sözcük"),
      input("word", word, { required: true, lang: "tr" }),
      hints ? hints.word : "",
    ),
    field(
      say("Clue", "İpucu"),
      input("definition", definition, { lang: "tr", autofocus: isStored }),
      hints ? hints.clue : "",
    ),
    field(say("Tier", "Zorluk"), select("difficulty", named(DIFFICULTIES), difficulty)),
    field(
      say("Tags", "Etiketler"),
      input("tags", tags.join(", ")),
      say("With commas between them.", "Virgülle ayırın."),
    ),
    checkbox(say("Locked: no new level uses it", "Kilitli: yeni bulmacalarda kullanılmaz"), "locked", locked),
  ];
}

/** @param {import("../ui/form.js").Values} values */
function readWord({ word, definition, difficulty, tags, locked }) {
  return {
    word: word.trim().toLocaleUpperCase("tr"),
    definition: definition.trim() || null,
    difficulty,
    tags: commaList(tags),
    locked: Boolean(locked),
  };
}
