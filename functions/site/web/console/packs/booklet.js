// Saving a pack as a book to print.

import { getFile } from "../core/api.js";
import { download, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { NUMBERINGS } from "../core/names.js";
import { field, input, select } from "../ui/controls.js";
import { formDialog } from "../ui/dialog.js";
import { FieldError } from "../ui/refusals.js";

export const BOOKLET = say("Booklet", "Kitapçık");

/** @param {Pack} pack */
export function bookletDialog({ id, name, places, approved }) {
  /** @param {import("../ui/form.js").Values} values */
  async function submit(values) {
    if (Number(values.last) < Number(values.first))
      throw new FieldError(
        "last",
        say("The last cannot come before the first.", "Son sıra ilk sıradan önce olamaz."),
      );
    download(await getFile(`/packs/${id}/export`, values), `${name}.html`);
  }
  const position = { type: "number", min: 1, max: places, required: true };
  formDialog(
    BOOKLET,
    { label: say("Download", "İndir"), submit },
    h(
      "div",
      { class: "pair" },
      field(say("Paper", "Kâğıt"), select("paper", { a4: "A4", a5: "A5" })),
      field(say("Numbering", "Numaralar"), select("numbering", NUMBERINGS)),
      field(say("First place", "İlk sıra"), input("first", 1, position)),
      field(say("Last place", "Son sıra"), input("last", places, position)),
    ),
    approved < places &&
      h(
        "p",
        { class: "notice" },
        say(
          "It holds the levels made so far, approved or not.",
          "Şimdiye dek üretilen bulmacaları içerir; onaylanmamış olanları da.",
        ),
      ),
  );
}
