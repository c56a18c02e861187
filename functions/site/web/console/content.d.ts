// The clue bank, reports, packs and recipes, as shared/contracts/openapi.json has them. For the type checker only.

type BankStatus = "unchecked" | "checked" | "retired";

/** A square's side, or columns by rows as in `8x11`. */
type GridShape = number | string;

interface BankClue {
  id: string;
  word: string;
  spelling: string | null;
  difficulty: Difficulty;
  text: string;
  uses: number;
  status: BankStatus;
  checked_by: string | null;
  checked_by_name: string | null;
  checked_at: string | null;
  version: string;
}

interface BankPage {
  clues: BankClue[];
  total: number;
  next_cursor: string | null;
}

/** What a change of a clue did to the levels that show it. */
interface Spread {
  mended: number;
  clashes: { id: string; entry: string }[];
}

interface EditedClue extends Spread {
  clue: BankClue;
}

interface ReportedClue {
  id: string;
  word: string;
  question: string;
  clue_id: string | null;
  count: number;
  reasons: Record<string, number>;
  notes: string[];
  entries: { level_id: string; entry: string }[];
  latest_at: string;
}

interface Recipe {
  layout?: "kare" | "cengel";
  size?: GridShape;
  theme?: string;
  with?: string[];
}

interface PackSummary {
  id: string;
  name: string;
  metadata: object;
  published: boolean;
  offline: boolean;
  unlock_after: number;
  from: Difficulty;
  to: Difficulty;
  recipe: Recipe;
  places: number;
  made: number;
  approved: number;
  problem: string | null;
  created_at: string;
}

interface PackPlace {
  position: number;
  place_id: string;
  id: string | null;
  review_status: ReviewStatus | null;
  difficulty: Difficulty;
  computed_difficulty_score: number | null;
  rejections: number;
}

interface Pack extends PackSummary {
  version: string;
  levels: PackPlace[];
}

interface Job {
  recipe: Recipe | null;
  pack_id: string | null;
}

interface StockRow {
  approved_pack: number;
}

interface Word {
  spelling: string | null;
  /** From the envelope of a locked word. */
  live_levels?: string[];
}
