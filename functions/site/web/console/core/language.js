// Every sentence stands in both languages where it is used, like `say!` on the server.

const KEY = "kare.language";

export const language = (localStorage.getItem(KEY) ?? navigator.language).startsWith("tr") ? "tr" : "en";

/** @param {string} english @param {string} turkish */
export const say = (english, turkish) => (language === "tr" ? turkish : english);

/** Drafts outlive the reload. */
export function switchLanguage() {
  localStorage.setItem(KEY, say("tr", "en"));
  location.reload();
}

const locale = say("en-GB", "tr-TR");

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(locale);

/** @param {number} share From 0 to 1. */
export const formatShare = (share) => share.toLocaleString(locale, { style: "percent" });

/** @param {string} instant */
export const formatTime = (instant) =>
  new Date(instant).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} day Such as 2026-01-31. */
export const formatDay = (day) =>
  new Date(day).toLocaleDateString(locale, { dateStyle: "full", timeZone: "UTC" });
