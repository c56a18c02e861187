// The replies that the player reads, and what it keeps. `/openapi.json` has every field.

declare namespace Play {
  type Difficulty = "easy" | "medium" | "hard" | "expert";
  type Arrow = Position & { entry: string; direction: "right" | "down" | "right_down" | "down_right" };

  interface Grid extends Crossword {
    arrows?: Arrow[];
    credits?: string[];
  }
  interface Level extends Grid {
    id: string;
    difficulty: Difficulty;
    solution?: string[];
  }
  interface Progress {
    state_json: any;
    time_spent: number;
    version: number;
    completed_at: string | null;
    clock_started_at: string | null;
    revealed: (Position & { letter: string })[];
  }
  interface SyncResult {
    level_id: string;
    status: number;
    progress?: Progress;
    verdict?: { correct: boolean; score: number };
  }

  interface Day {
    day: string;
    level_id: string;
    difficulty: Difficulty;
    begun: boolean;
    finished: boolean;
    finished_on_the_day: boolean;
  }
  type Month = { month: string; today: string; days: Day[] };
  interface Pack {
    id: string;
    name: string;
    offline: boolean;
    level_count: number;
    finished: number;
    unlock_after: number;
    is_unlocked: boolean;
  }
  interface PackLevel {
    id: string;
    difficulty: Difficulty;
    begun: boolean;
    finished: boolean;
  }
  type OpenPack = Pack & { levels: PackLevel[] };
  type Bundle = { id: string; name: string; levels: Level[] };

  type Me = { id: string; name: string; soloPoints: number; teamPoints: number };
  interface Stats {
    streak: number;
    longestStreak: number;
    finished: number;
    difficulties: {
      difficulty: Difficulty;
      finished: number;
      bestSeconds: number | null;
      medianSeconds: number | null;
    }[];
  }
  type Standing = { id: string; rank: number; name: string; tag: string; points: number; seconds?: number };
  type Board = { entries: Standing[]; me: Standing | null; nextCursor: string | null };

  type Member = { userId: string; name: string; role: "admin" | "member"; playRole: string | null };
  type Team = { id: string; name: string; joinCode: string; points: number; members: Member[] };
  interface Puzzle {
    id: string;
    title: string;
    isTeamPuzzle: boolean;
    isCrossword: boolean;
    partCount: number;
    totalPoints: number;
    completed: boolean;
    locked: boolean;
    reason: string | null;
  }
  interface Part {
    id: string;
    title: string;
    content: string;
    hints: string[];
    entries?: string[];
    requiredRole: string | null;
  }
  type TeamCrossword = Grid & { rows?: string[]; solved: Record<string, string> };
  type OpenPuzzle = Puzzle & { parts: Part[]; crossword?: TeamCrossword };
  interface Assignment {
    partId: string;
    assignedToUserId: string | null;
    assignedToUser: { name: string } | null;
    solvedAt: string | null;
  }
  interface TeamState {
    assignments: Assignment[];
    completed: boolean;
    totalPoints: number;
    crossword?: TeamCrossword;
    submissions: { partId: string; answer: string; isCorrect: boolean }[];
  }

  type Binding = { kind: "level" | "daily" | "soloPuzzle" | "teamPuzzle"; difficulty?: Difficulty };
  interface Event {
    id: string;
    name: string;
    status: "upcoming" | "running" | "finished";
    startsAt: string;
    endsAt: string;
    maxTeamSize: number;
    bindings: Record<string, Binding>;
    myTeamId: string | null;
    seedHash: string;
    seed: string | null;
  }
  interface Tile {
    key: string;
    name: string;
    row: number;
    points: number;
    progress: number;
    requiredCount: number;
    completed: boolean;
    activities: string[];
  }
  interface Attempt extends Binding {
    subject: string;
    players: string[];
    earnedAt: string;
    isVoid: boolean;
    outcome: {
      tile: string | null;
      drops: { units: number; tile: string | null }[];
      finishedTiles: string[];
      openedRow: number | null;
    };
  }
  interface EventBoard {
    teamId: string;
    name: string | null;
    points: number;
    rowReached: number;
    unlockPoints: number;
    firstTile: string | null;
    roster: { userId: string; name: string | null }[];
    tiles: Tile[];
    feed: Attempt[];
  }

  /** By cell: its letter, empty once erased, and a stamp. The higher stamp wins. */
  type Letters = Record<string, [letter: string, stamp: number]>;

  /** What devices merge, as `state_json`. */
  interface Shared {
    letters: Letters;
    /** Rises when the level is begun afresh. */
    round: number;
    /** The grid that was found right: a character a cell. */
    final?: string;
  }

  /** One level's play, as the device keeps it. */
  interface Sheet extends Shared {
    seconds: number;
    /** The server's, which the next save builds on. */
    version: number;
    /** Whether the server lacks some of this. */
    unsaved: boolean;
    revealed: Record<string, string>;
    /** In any round. */
    finished?: boolean;
    /** A full grid that the server has yet to judge. */
    handIn?: { grid: string; answers: Record<string, string> };
    /** The last grid that it found wrong. */
    wrong?: string;
    score?: number;
    pack?: string;
    cursor?: [entry: string, cell: number];
    /** What another app keeps in `state_json`. */
    foreign?: object;
  }

  /** `signal` ends when the player leaves the screen. */
  type Visit = { params: string[]; query: URLSearchParams; signal: AbortSignal };
  type Screen = (visit: Visit) => Promise<HTMLElement>;
}
