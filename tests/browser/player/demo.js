// A `kare dev --demo` of the tests' own, and what it has published.

import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { startStack } from "../support/stack.js";

export async function startDemo() {
  const stack = await startStack({}, ["--demo"]);
  const sql = (text) =>
    promisify(execFile)("psql", ["-Xq", "-v", "ON_ERROR_STOP=1", "-c", text, stack.databaseUrl]);
  const open = async (path) => (await fetch(`${stack.origin}/api${path}`)).json();

  const { today } = await open("/daily");
  const days = await Promise.all(
    [0, 1, 2, 3, 4, 5, 6].map((ago) =>
      open(`/levels/daily?day=${new Date(Date.parse(today) - ago * 86_400_000).toISOString().slice(0, 10)}`),
    ),
  );
  const [offline, arrows, locked] = await Promise.all(
    (await open("/packs")).packs.map(({ id }) => open(`/packs/${id}`)),
  );

  /** A new account, by the local sign-in. */
  async function player(label) {
    const name = `${label} ${randomUUID()
      .replace(/\D/g, "")
      .slice(0, 6)
      .replace(/\d/g, (digit) => "BCDFHJLNRT"[digit])}`;
    const grant = await fetch(`${stack.origin}/local-sign-in/token`, {
      method: "POST",
      body: new URLSearchParams({ code: name }),
    });
    const token = (await grant.json()).access_token;
    async function api(method, path, body) {
      const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
      const response = await fetch(`${stack.origin}/api${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return response.json();
    }
    return { ...(await api("PATCH", "/me", { name })), token, api };
  }

  return {
    ...stack,
    sql,
    player,
    /** From today backwards. */
    days: days.map(({ day, level }) => ({
      day,
      id: level.id,
      difficulty: level.difficulty,
      address: `gun/${day}`,
    })),
    packs: { offline, arrows, locked },
    url: (address = "") => `${stack.origin}/play/#/${address}`,
    answers: async (id) => answersOf(await stack.level(id)),
  };
}

/** A level's entries, across and then down, and the letter of each cell. */
export function answersOf({ clues_json, grid_json: { cols } }) {
  const entries = ["across", "down"].flatMap((direction) =>
    clues_json[direction].map(({ number, question, answer, start }) => ({
      key: `${number}${direction[0].toUpperCase()}`,
      question,
      answer,
      cells: [...answer].map(
        (_, at) => start.row * cols + start.col + at * (direction === "across" ? 1 : cols),
      ),
    })),
  );
  const letters = Object.fromEntries(
    entries.flatMap(({ cells, answer }) => cells.map((cell, at) => [cell, answer[at]])),
  );
  return { entries, letters, grid: Object.fromEntries(entries.map(({ key, answer }) => [key, answer])) };
}
