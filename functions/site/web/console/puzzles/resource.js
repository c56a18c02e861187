// How a puzzle is read, written and merged.

import { get, send } from "../core/api.js";
import { asSet } from "../core/merge.js";
import { mergeParts } from "./merge-parts.js";

/** @type {Part} */
export const BLANK_PART = {
  title: "",
  content: "",
  answers: [],
  hints: [],
  pointsValue: 50,
  requiredRole: null,
};

const BLANK = {
  title: "",
  language: "tr",
  matching: "lenient",
  minTeamSize: 1,
  isTeamPuzzle: false,
  dynamicScaling: false,
  published: true,
  prerequisites: [],
  parts: [BLANK_PART],
};

/**
 * The fields that `model` has, in its order, which leaves out those that the server sets.
 * @param {object} model
 * @param {import("../core/merge.js").Fields} stored
 */
const shapedLike = (model, stored) =>
  Object.fromEntries(Object.keys(model).map((name) => [name, stored[name]]));

/** @type {import("../core/edit.js").Resource<Puzzle>} */
export const PUZZLES = {
  blank: BLANK,
  identity: "title",
  rules: { prerequisites: asSet, parts: mergeParts },
  fieldsOf: (puzzle) => ({
    ...shapedLike(BLANK, puzzle),
    parts: puzzle.parts.map((part) => shapedLike(BLANK_PART, part)),
  }),
  read: (id) => get(`/puzzles/${id}`),
  update: ({ id, version }, changed) => send("PATCH", `/puzzles/${id}`, { ...changed, version }),
  create: (id, fields) => send("POST", "/puzzles", { id, ...fields }),
};
