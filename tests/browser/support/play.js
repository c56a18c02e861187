// Players who solve and found teams, and what only the database can arrange.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

export const sql = (kare, statement) =>
  promisify(execFile)("psql", ["-Xq", "-v", "ON_ERROR_STOP=1", "-c", statement, kare.databaseUrl]);

export async function newPlayer(kare, name) {
  const headers = { Authorization: `Bearer ${await kare.token()}`, "Content-Type": "application/json" };
  async function api(method, path, body) {
    const response = await fetch(`${kare.origin}/api${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }
  return { ...(await api("PATCH", "/me", { name })), api };
}

/** Hands in the right grid. With no clock started, it is not flagged. */
export function solve(player, { id, clues_json: { across, down } }) {
  const keyed = (clues, letter) => clues.map(({ number, answer }) => [number + letter, answer]);
  const answers = Object.fromEntries([...keyed(across, "A"), ...keyed(down, "D")]);
  return player.api("POST", `/levels/${id}/submit`, { answers });
}
