// The routes that players call.

/** As a guest. */
export const playLevel = (kare, id) => fetch(`${kare.origin}/api/levels/${id}`);

/** Each report comes from a new player. */
export async function report(kare, levelId, body) {
  const response = await fetch(`${kare.origin}/api/levels/${levelId}/reports`, {
    method: "POST",
    headers: { Authorization: `Bearer ${await kare.token()}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
}

/** Leaves the bank's clues unchecked, as a bulk approval does. */
export async function liveLevels(kare, count) {
  const levels = await kare.queueOf(count);
  await kare.api("POST", "/reviews", { levels: levels.map(({ id }) => ({ id })), review_status: "approved" });
  return levels;
}
