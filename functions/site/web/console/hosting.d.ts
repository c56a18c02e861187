// Insights, events, tournaments and moderation, as shared/contracts/openapi.json has them. For the type checker only.

interface LevelInsights {
  starts: number;
  finishes: number;
  median_seconds: number | null;
  entries: { number: number; direction: Direction; answer: string; question: string; hints: number }[];
}

interface MisjudgedWord {
  id: string;
  word: string;
  difficulty: Difficulty;
  suggested: Difficulty;
  met: number;
  hints: number;
  expected_hints: number;
}

interface Binding {
  kind: "level" | "daily" | "soloPuzzle" | "teamPuzzle";
  difficulty?: Difficulty | null;
}

interface HostedEvent {
  id: string;
  name: string;
  status: "upcoming" | "running" | "finished";
  startsAt: string;
  endsAt: string;
  maxTeamSize: number;
  bindings: Record<string, Binding>;
  seedHash: string;
  seed: string | null;
}

interface EventDetail extends HostedEvent {
  entries: number;
  capabilities: string[];
  forecastId: string | null;
}

interface Seat {
  userId: string;
  name: string | null;
  capabilities: string[];
}

interface EventEntry {
  teamId: string;
  name: string | null;
  points: number;
  rowReached: number;
  attempts: number;
  firstTile: string | null;
  roster: Seat[];
}

interface BoardTile {
  key: string;
  name: string;
  row: number;
  points: number;
  progress: number;
  requiredCount: number;
  completed: boolean;
}

interface EventAttempt extends Binding {
  earnedAt: string;
  isVoid: boolean;
  players: string[];
  outcome: {
    tile?: string | null;
    drops?: { key: string; units: number; tile: string | null }[];
    finishedTiles?: string[];
    openedRow?: number | null;
  };
}

interface EventBoard extends EventEntry {
  tiles: BoardTile[];
  feed: EventAttempt[];
  unlockPoints: number;
}

interface Forecast extends Simulation {
  report: { teams: { teamName: string; winRate: number }[] } | null;
}

interface Tournament {
  id: string;
  name: string;
  teamSize: number;
  startsAt: string;
  endsAt: string;
  freezeAt: string | null;
  puzzleIds: string[];
  entryCount: number;
  version: string;
}

interface Standing {
  id: string;
  rank: number;
  name: string;
  tag: string;
  points: number;
}

/** The path under /admin. */
type AccountKind = "users" | "teams";

interface Account {
  id: string;
  name: string;
  banned: boolean;
  createdAt: string;
  voidedFrom?: string | null;
  version: string;
}

interface FlaggedSolve {
  userId: string;
  name: string;
  banned: boolean;
  voidedFrom: string | null;
  levelId: string;
  seconds: number;
  letters: number;
  flags: number;
  finishedAt: string;
}
