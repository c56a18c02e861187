// What the editors read beyond api.d.ts, whose interfaces these extend. For the type checker only.

type PuzzleState = "published" | "unpublished" | "level_withdrawn" | "awaiting_tournament" | "blocked";

interface Word {
  version: string;
}

interface PuzzleSummary {
  matching: "exact" | "lenient";
  state: PuzzleState;
  requiredBy: { id: string; title: string }[];
  tournamentName: string | null;
}

interface Puzzle {
  version: string;
}

interface DailySchedule {
  today: string;
  days: ScheduledDay[];
  next_free_day: string;
}
