// Signing in and out: through the identity provider if there is one, else with the link of `kare dev`.

import { h } from "../../shared/dom.js";
import { say } from "../core/language.js";
import { beginSignIn, leaveFor, provider, signOutAddress } from "../core/oidc.js";
import { keepToken, tokenIn } from "../core/session.js";
import { field, input } from "./controls.js";
import { openDialog } from "./dialog.js";
import { loaded, loading, problem } from "./feedback.js";
import { form } from "./form.js";

const SIGN_IN = say("Sign in", "Giriş yap");

/** @param {unknown} refusal Why the last attempt failed, if it did. */
export function signInPage(refusal) {
  return h(
    "main",
    { class: "sign-in" },
    h(
      "div",
      { class: "card stack" },
      h("h1", {}, say("Kare console", "Kare konsolu")),
      h(
        "p",
        { class: "muted" },
        say(
          "Review levels and run the game. For admins only.",
          "Bulmacaları inceleyin, oyunu yönetin. Yalnızca yöneticiler için.",
        ),
      ),
      refusal ? problem(refusal) : null,
      signInForm(() => location.reload()),
    ),
  );
}

/** Shown while the provider's code is traded for a token. */
export function signingInPage() {
  return h(
    "main",
    { class: "sign-in" },
    h("div", { class: "card stack" }, h("h1", {}, say("Signing in", "Giriş yapılıyor")), loading()),
  );
}

/** Leaves for the provider's sign-out, and stays to say so if it cannot. */
export function signOutPage() {
  const unfinished = () => {
    throw new Error(
      say(
        "Sign-out is not finished: whoever uses this browser next may get in without a password.",
        "Çıkış tamamlanmadı: bu tarayıcıyı sizden sonra kullanan kişi parolasız girebilir.",
      ),
    );
  };
  const leave = async () => {
    await signOutAddress().then(leaveFor).catch(unfinished);
    return loading();
  };
  return h(
    "main",
    { class: "sign-in" },
    h("div", { class: "card stack" }, h("h1", {}, say("Signing out", "Çıkış yapılıyor")), loaded(leave)),
  );
}

/**
 * Requests that fail together share one dialog.
 * @type {Promise<boolean> | undefined}
 */
let asking;

/** Asks over the page, which stays as it is. Says whether there is a new token. */
export function askToSignIn() {
  asking ??= new Promise((resolve) => {
    const dialog = openDialog(
      say("Your sign-in has expired", "Oturumunuzun süresi doldu"),
      h(
        "p",
        {},
        say(
          "Sign in again to go on. What you typed is kept.",
          "Sürdürmek için yeniden giriş yapın. Yazdıklarınız korunur.",
        ),
      ),
      signInForm(() => dialog.close("renewed")),
    );
    dialog.addEventListener("close", () => {
      asking = undefined;
      resolve(dialog.returnValue === "renewed");
    });
  });
  return asking;
}

/** @param {() => void} done */
function signInForm(done) {
  return loaded(async () => {
    const oidc = await provider();
    const element = oidc ? form({ label: SIGN_IN, submit: () => beginSignIn(oidc) }) : linkForm(done);
    requestAnimationFrame(() => /** @type {HTMLElement} */ (element.elements[0]).focus());
    return element;
  });
}

/** @param {() => void} done */
function linkForm(done) {
  /** @param {import("./form.js").Values} values */
  const submit = async ({ link }) => {
    const token = tokenIn(link) ?? link.trim();
    if (!/^[\w.-]+$/.test(token))
      throw new Error(
        say("That is neither a sign-in link nor a token.", "Bu bir giriş bağlantısı ya da belirteç değil."),
      );
    keepToken(token);
  };
  return form(
    { label: SIGN_IN, submit, done },
    field(
      say("Link or token", "Bağlantı ya da belirteç"),
      input("link", "", { required: true, spellcheck: "false" }),
      say("Paste the link that “kare dev” printed.", "“kare dev” komutunun yazdığı bağlantıyı yapıştırın."),
    ),
  );
}
