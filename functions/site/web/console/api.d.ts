// The parts of shared/contracts/openapi.json that the console reads. For the type checker only.

type Difficulty = "easy" | "medium" | "hard" | "expert";
type ReviewStatus = "pending" | "approved" | "rejected";
type Audience = "solo" | "team" | "pack" | "daily";
type ClueSource = "definition" | "wiktionary" | "llm" | "manual";
type JobStatus = "queued" | "running" | "succeeded" | "failed";
type PerTier = Record<Difficulty, number>;

interface Clue {
  number: number;
  question: string;
  answer: string;
  start: Position;
}

interface Level {
  id: string;
  version: number;
  difficulty: Difficulty;
  grid_size: number;
  word_count: number;
  words_breakdown: PerTier;
  reused_words: number;
  computed_difficulty_score: number;
  quality_score: number;
  quality_parts: {
    density: number;
    word_length: number;
    freshness: number;
    clues: number;
    penalty: number;
    annoyances: Record<"expert_crossings" | "weak_entries" | "block_lines" | "long_clues", number>;
  };
  grid_json: {
    rows: number;
    cols: number;
    cells: (Position & { type: "letter" | "black"; number?: number })[];
  };
  clues_json: Record<Direction, Clue[]>;
  layout?: "kare" | "cengel";
  arrows?: (Position & { entry: string })[];
  theme?: string;
  ratios?: PerTier;
  auto_generated: boolean;
  credits: string[];
  review_status: ReviewStatus;
  review_notes: string | null;
  audience: Audience | null;
  repaired_from: string | null;
  created_at: string;
}

interface LevelPage {
  levels: Level[];
  unchecked_clues: Record<string, number>;
  total: number;
  next_cursor: string | null;
}

interface InspectedEntry {
  key: string;
  word_id: string;
  definition: string | null;
  difficulty: Difficulty;
  clue_source: ClueSource | null;
  locked: boolean;
  reused: boolean;
  is_listed: boolean;
  spelling: string | null;
  banked_text: string | null;
  needs_reading: boolean;
  other_clues: OtherClue[];
}

interface OtherClue {
  text: string;
  status: "unchecked" | "checked";
  suits: boolean;
}

interface PackMembership {
  id: string;
  name: string;
  published: boolean;
  position: number;
}

interface PackPlaces {
  name: string;
  levels: {
    position: number;
    id: string | null;
    review_status: ReviewStatus | null;
    difficulty: Difficulty;
  }[];
}

interface Inspection {
  entries: InspectedEntry[];
  warnings: { key: string; code: string; message: string }[];
  unchecked_clues: number;
  repairs: string[];
  packs: PackMembership[];
}

interface Admin {
  id: string;
  name: string | null;
}

interface Claim {
  mine: boolean;
  by: string;
  by_name: string | null;
}

interface Dependents {
  today: string;
  daily_days: string[];
  puzzles: { id: string; title: string; tournament: string | null }[];
  players: number;
  packs: PackMembership[];
}

interface LevelChange {
  version: number;
  changed_by_name: string | null;
  changed_at: string;
  changed_by: string | null;
  review_status: ReviewStatus;
  review_notes: string | null;
  earlier_clues: object | null;
}

interface BulkOutcome {
  decided: string[];
  refused: { id: string; error: string; code?: string }[];
}

interface StockRow {
  difficulty: Difficulty;
  pending: number;
  approved_solo: number;
  approved_team: number;
  approved_daily: number;
  rejected: number;
}

type WordCounts = Record<"free" | "cooling" | "resting" | "locked" | "without_clue", number>;

interface Pool {
  total: WordCounts;
  groups: (WordCounts & { difficulty: Difficulty; length: number })[];
  levels_before_reuse: number;
}

interface Job {
  target_difficulty: Difficulty;
  status: JobStatus;
  attempts: number;
  last_error: string | null;
  level_id: string | null;
  created_at: string;
}

type Profile = { name: Difficulty; ratios: PerTier } & Record<string, unknown>;

interface Word {
  id: string;
  word: string;
  difficulty: Difficulty;
  definition: string | null;
  tags: string[];
  used_count: number;
  cooldown_until: string | null;
  locked: boolean;
}

interface ScheduledDay {
  day: string;
  level_id: string;
  difficulty: Difficulty;
  review_status: ReviewStatus;
  scheduled_by: string | null;
}

type Answer = string | { regex: string };

interface Part {
  title: string;
  content: string;
  answers: Answer[];
  hints: string[];
  pointsValue: number;
  requiredRole: string | null;
}

interface PuzzleSummary {
  id: string;
  title: string;
  language: "tr" | "en";
  isTeamPuzzle: boolean;
  minTeamSize: number;
  dynamicScaling: boolean;
  published: boolean;
  begun: boolean;
  partCount: number;
  totalPoints: number;
  prerequisites: string[];
  levelId: string | null;
  createdAt: string;
}

interface Puzzle extends PuzzleSummary {
  parts: (Part & { id: string })[];
}

interface Simulation {
  id: string;
  kind: "runs" | "compare" | "sweep" | "balance" | "forecast";
  eventName: string;
  status: JobStatus | "cancelled";
  completedRuns: number;
  runs: number;
  seed: string;
  error: string | null;
  createdAt: string;
  warnings?: Fault[];
}
