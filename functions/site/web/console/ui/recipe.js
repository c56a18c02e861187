// A level's layout, size and theme, as jobs, packs and profiles ask for them.

import { say } from "../core/language.js";
import { NAMES, named } from "../core/names.js";
import { field, input, select } from "./controls.js";
import { FieldError } from "./refusals.js";

const [MIN_SIDE, MAX_SIDE] = [5, 15];

const BY_PROFILE = say("By profile", "Profile göre");

/** @param {string} [chosen] Without one, the choice may be left to the profile. */
export const layoutField = (chosen) =>
  field(
    say("Layout", "Tür"),
    select("layout", { ...(!chosen && { "": BY_PROFILE }), ...named(["kare", "cengel"]) }, chosen),
  );

/** @param {GridShape | null} [size] @param {string} [whenEmpty] */
export const sizeField = (size, whenEmpty = BY_PROFILE) =>
  field(
    say("Size", "Boyut"),
    input("size", size, { placeholder: whenEmpty }),
    say("Columns by rows, such as 8x11.", "Sütun x satır; örneğin 8x11."),
  );

export const themeField = () =>
  field(
    say("Theme", "Tema"),
    input("theme", "", { lang: "tr", autocapitalize: "none" }),
    say("A tag, such as yemek or deniz.", "Bir etiket; örneğin yemek ya da deniz."),
  );

/**
 * In the form that the server gives back, so that the two compare. What is no size stays as typed.
 * @param {string} text
 * @returns {GridShape | undefined}
 */
export function readSize(text) {
  const [, columns, rows = columns] = /^\s*(\d+)\s*(?:[x×*]\s*(\d+)\s*)?$/i.exec(text) ?? [];
  if (!columns) return text.trim() || undefined;
  return Number(columns) === Number(rows) ? Number(columns) : `${Number(columns)}x${Number(rows)}`;
}

/** @param {GridShape | null | undefined} size */
export function requireSize(size) {
  if (size == null) return;
  const sides = String(size).split("x").map(Number);
  if (
    sides.length <= 2 &&
    sides.every((side) => Number.isInteger(side) && side >= MIN_SIDE && side <= MAX_SIDE)
  )
    return;
  throw new FieldError(
    "size",
    say(
      `Write a size such as 10 or 8x11, with sides from ${MIN_SIDE} to ${MAX_SIDE}.`,
      `10 ya da 8x11 gibi bir boyut yazın; kenarlar ${MIN_SIDE} ile ${MAX_SIDE} arasında olmalı.`,
    ),
  );
}

/** @param {import("./form.js").Values} values @returns {Recipe} */
export function readRecipe(values) {
  const size = readSize(values.size);
  requireSize(size);
  const layout = /** @type {Recipe["layout"]} */ (values.layout || undefined);
  return { layout, size, theme: values.theme.trim() || undefined };
}

/** @param {Recipe | null} recipe */
export function recipeInWords(recipe) {
  const { layout, size, theme, with: chosen = [] } = recipe ?? {};
  const shape = typeof size === "number" ? `${size}×${size}` : size?.replace("x", "×");
  return [layout && NAMES[layout], shape, theme && say(`theme: ${theme}`, `tema: ${theme}`), ...chosen]
    .filter(Boolean)
    .join(" · ");
}
