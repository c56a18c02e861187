// The button that shows the admin's name, and changes it.

import { currentAdmin, nameCurrentAdmin } from "../core/admin.js";
import { fill, h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { button, field, input } from "./controls.js";
import { formDialog } from "./dialog.js";

const TITLE = say("Your name", "Adınız");

export function ownNameButton() {
  let name = "";
  const element = button(TITLE, () => nameDialog(name, show), { class: "quiet own-name", title: TITLE });
  async function show() {
    name = (await currentAdmin())?.name ?? "";
    fill(element, h("span", {}, name || TITLE));
  }
  void show();
  return element;
}

/** @param {string} name @param {() => void} done */
function nameDialog(name, done) {
  formDialog(
    TITLE,
    { label: say("Save", "Kaydet"), submit: (values) => nameCurrentAdmin(values.name), done },
    field(
      say("Name", "Ad"),
      input("name", name, { required: true }),
      say(
        "Other admins see it beside your decisions.",
        "Diğer yöneticiler bunu kararlarınızın yanında görür.",
      ),
    ),
  );
}
