// What the API's values are called on screen.

import { say } from "./language.js";

/** @type {Difficulty[]} */
export const DIFFICULTIES = ["easy", "medium", "hard", "expert"];

export const NAMES = {
  easy: say("Easy", "Kolay"),
  medium: say("Medium", "Orta"),
  hard: say("Hard", "Zor"),
  expert: say("Expert", "Uzman"),
  pending: say("Pending", "Bekliyor"),
  approved: say("Approved", "Onaylandı"),
  rejected: say("Rejected", "Reddedildi"),
  solo: say("Solo", "Tek kişilik"),
  team: say("Team", "Takım"),
  across: say("Across", "Soldan sağa"),
  down: say("Down", "Yukarıdan aşağıya"),
  queued: say("Queued", "Sırada"),
  running: say("Running", "Çalışıyor"),
  succeeded: say("Succeeded", "Tamamlandı"),
  failed: say("Failed", "Başarısız"),
  cancelled: say("Cancelled", "İptal edildi"),
  locked: say("Locked", "Kilitli"),
  reused: say("Reused", "Yinelenen"),
  published: say("Published", "Yayında"),
  unpublished: say("Unpublished", "Yayında değil"),
  pack: say("Pack", "Paket"),
  daily: say("Daily", "Günlük"),
  kare: say("Crossword", "Kare"),
  cengel: say("Arrow-word", "Çengel"),
  unchecked: say("Unchecked", "Denetlenmedi"),
  checked: say("Checked", "Denetlendi"),
  retired: say("Retired", "Kaldırıldı"),
  stalled: say("Stalled", "Takıldı"),
  unsaved: say("Unsaved draft", "Kaydedilmemiş taslak"),
  upcoming: say("Upcoming", "Başlamadı"),
  ongoing: say("Under way", "Sürüyor"),
  frozen: say("Frozen", "Donduruldu"),
  finished: say("Finished", "Bitti"),
  banned: say("Banned", "Engellendi"),
  voided: say("Voided", "Geçersiz sayıldı"),
};

export const NUMBERINGS = {
  cells: say("In the cells", "Karelerin içinde"),
  lines: say("By row and column", "Satır ve sütun başında"),
};

/** @typedef {keyof typeof NAMES} Name */

/**
 * Options for a select.
 * @param {Name[]} values
 * @returns {Record<string, string>}
 */
export const named = (values) => Object.fromEntries(values.map((value) => [value, NAMES[value]]));

/**
 * Enough of a UUID to tell rows apart.
 * @param {string} id
 */
export const shortId = (id) => id.slice(0, 8);
