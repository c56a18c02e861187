// What the console and the player both know of the API.

type Direction = "across" | "down";
type Position = { row: number; col: number };
type Fault = { path: string; message: string };
type Oidc = { authorizeUrl: string; tokenUrl: string; clientId: string; logoutUrl?: string };

/** A level as far as its geometry goes. Admins get each clue's answer, and players its length. */
interface Crossword {
  layout?: "kare" | "cengel" | null;
  grid_json: { rows: number; cols: number; cells: { type: "letter" | "black"; number?: number }[] };
  clues_json: Record<
    Direction,
    { number: number; question: string; start: Position; answer?: string; answer_length?: number }[]
  >;
}
