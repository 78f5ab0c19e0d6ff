// The types of the API and the socket, generated from the server's. To rewrite this file:
// MEKONG_WRITE_TYPES=1 cargo test -p mekong-server typescript

export interface About {
  /** Rises whenever a ranked level's play changes. */
  engine: number;
  version: string;
}

/** Both sides' moves in UCI, `count-start` and `count-stop`: a list, or one text with spaces between them. */
export type Actions = string[] | string;

export interface Activity {
  /** The players in games whose clock runs, or that have just been paired. */
  playing: number;
  pools: Pool[];
  /** The players who are connected and can be paired, by a seek or a listed challenge. */
  waiting: number;
}

export interface Address {
  address?: string;
}

export type AnswerTally = Stamp & {
  /** The most chosen first. They name nobody, since the whole class may be looking. */
  moves: TalliedMove[];
  question: string | null;
};

export interface Arena {
  /** In Unix seconds. */
  created_at: number;
  /** In milliseconds. It is 0 once the arena is over. */
  ends_in: number;
  id: string;
  /** The player who was asked for. */
  me?: ArenaStanding;
  players: number;
  /** The first 100. */
  standings: ArenaStanding[];
  terms: ArenaTerms;
}

export interface ArenaEntrant {
  /** A guest's who comes back. */
  code?: string;
  key?: Key;
  /** A new guest must give one. */
  name?: string;
}

export interface ArenaEntry {
  /** A guest's, which also holds their seat in each game. */
  code?: string;
  /** The player's number in the standings. */
  player: number;
}

export interface ArenaLeaving {
  /** A guest's. */
  code?: string;
}

export interface ArenaStanding {
  /** The one that is being played. */
  game?: string;
  games: number;
  name: string;
  paused?: Pause;
  player: number;
  /** By score, and then by wins. Those who are equal in both share it. */
  rank: number;
  /** Two for a win and one for a draw. */
  score: number;
  wins: number;
}

export interface ArenaTerms {
  clock: TimeControl;
  rated: boolean;
  variant: Variant;
}

export interface ArenaWait {
  /** A guest's. */
  code?: string;
  /** For how many seconds the answer may wait for an opponent: 20, unless this says less. */
  wait?: number;
}

export interface Assignment {
  /** The day, as `2027-01-31`. */
  due: string;
  family: 'ouk' | 'makruk';
  task: HomeworkTask;
}

/** The win at the highest level, in the fewest moves. */
export interface BestWin {
  level: Level;
  moves: number;
  seed: number;
}

export interface Blocked {
  names: string[];
}

export interface Cancellation {
  key: Key;
}

/** Why a request or a command was refused. A later release may add causes. */
export type Cause =
  | 'bad-request'
  | 'too-large'
  | 'too-slow'
  | 'unknown-variant'
  | 'bad-clock'
  | 'bad-board-count'
  | 'bad-player-name'
  | 'not-found'
  | 'cross-site'
  | 'bad-name'
  | 'bad-password'
  | 'name-taken'
  | 'look-alike-name'
  | 'wrong-password'
  | 'wrong-code'
  | 'signed-out'
  | 'no-account'
  | 'banned'
  | 'item-too-large'
  | 'storage-full'
  | 'other-account'
  | 'not-a-win'
  | 'seed-used'
  | 'repeated-game'
  | 'old-engine'
  | 'newer-engine'
  | 'old-engine-limit'
  | 'seat-taken'
  | 'exhibition-full'
  | 'called-off'
  | 'arena-full'
  | 'arena-over'
  | 'key-used'
  | 'too-many-games'
  | 'not-a-player'
  | 'stale'
  | 'illegal'
  | 'not-allowed'
  | 'not-your-turn'
  | 'not-playing'
  | 'host-only'
  | 'too-late-to-call-off'
  | 'too-early-to-claim'
  | 'cannot-offer'
  | 'already-offered'
  | 'no-such-offer'
  | 'too-many-phrases'
  | 'too-many-watched'
  | 'too-many-arenas'
  | 'paused'
  | 'too-many-blocks'
  | 'already-playing'
  | 'no-challenges'
  | 'already-challenged'
  | 'too-many-daily-games'
  | 'too-many-followed'
  | 'too-many-reports'
  | 'class-full'
  | 'too-much-homework'
  | 'too-many-classes'
  | 'pupils-cannot-teach'
  | 'pictures-locked'
  | 'busy'
  | 'too-many-guesses'
  | 'too-many-sign-ins'
  | 'too-many-sign-ups'
  | 'too-many-wins'
  | 'too-many-syncs'
  | 'too-many-new-games'
  | 'too-many-codes'
  | 'too-many-challenges'
  | 'too-many-sockets'
  | 'too-many-messages'
  | 'disk-full'
  | 'unavailable'
  | 'failed';

export interface Challenge {
  clock?: TimeControl;
  /** By lot if it is left out. */
  color?: Color;
  /** For each move of a daily game, which has no `clock`. */
  days?: number;
  /** A guest's secret, as in a seek, so that the guest is not paired with themselves. */
  guest?: Key;
  key?: Key;
  /** Whether anyone may find it among the challenges. It is then also paired with a matching challenge or seek. */
  listed?: boolean;
  /** The name of the one account that may take the other seat. Such a game is never listed. */
  opponent?: string;
  rated?: boolean;
  variant: Variant;
}

export interface Challenged {
  name: string;
  refusal?: Refusal;
}

export interface Challengers {
  /** Whether players whom the account does not follow may challenge it. */
  strangers: boolean;
}

export interface Claim {
  /** The name or id of the account that the win belongs to. If another is signed in, the answer is 409. */
  account?: string;
  actions: Actions;
  /** The player's side. */
  color: Color;
  /** The engine version that the game began with. */
  engine: number;
  level: Level;
  seed: number;
  variant: Variant;
}

export interface Class {
  code: string;
  /** By the day. */
  homework: Homework[];
  id: string;
  name: string;
  /** In the order of the list. */
  pupils: Pupil[];
  /** The names of their accounts. */
  teachers: string[];
}

export interface ClassList {
  classes: ListedClass[];
}

export interface ClassName {
  name: string;
}

export interface ClassReport {
  /** The five worst: by the pupils who missed, times the share of attempts missed. Lost games are left out. */
  difficulties: Difficulty[];
  homework: Homework[];
  name: string;
  pupils: ReportRow[];
  /** When those began to be counted, four weeks ago, in Unix milliseconds. */
  recent_since: number;
}

/** The terms are in seconds, and the times left in milliseconds. */
export interface Clocks {
  black: number;
  increment: number;
  initial: number;
  running?: Color;
  white: number;
}

export interface Code {
  code: string;
}

export type Command =
  | {
      /** A move in UCI, `count-start` or `count-stop`. */
      action: string;
      step: number;
      type: 'play';
    }
  | {
      kind: OfferKind;
      step: number;
      type: 'offer';
    }
  | {
      kind: OfferKind;
      step: number;
      type: 'accept';
    }
  | {
      type: 'decline';
    }
  | {
      type: 'resign';
    }
  | {
      type: 'call-off';
    }
  | {
      type: 'claim';
    }
  | {
      phrase: Phrase;
      type: 'say';
    };

export interface CreatedClass {
  id: string;
}

export interface Credentials {
  /** For a sign-up: with it, sending the same again gets the same answer, for a day. */
  key?: Key;
  /** With at least one letter or digit. */
  name: string;
  password: string;
}

export interface DailyCommand {
  /** A guest's seat. */
  code?: string;
  command: Command;
}

export interface DailyTime {
  /** For each move. */
  days: number;
  /** The seconds until it ends if nobody moves, or joins. */
  left: number;
  /** Whose move it is, while it is being played. */
  turn?: Color;
}

/** A topic that the class has got wrong. */
export interface Difficulty {
  attempts: number;
  /** How many of the attempts had one. */
  missed: number;
  /** How many pupils have had a miss. */
  pupils: number;
  topic: string;
}

export interface Entrant {
  key?: Key;
  /** A guest must give one. */
  name?: string;
}

export interface Entry {
  /** The highest level beaten; null if all the wins are from older engines. */
  best: Level | null;
  /** That game's seed. */
  best_game: number | null;
  /** The fewest moves in which that level was beaten. */
  best_moves: number | null;
  name: string;
  points: number;
  /** One more than the number of players who are ahead, so ties share a rank. */
  rank: number;
}

/** A game's place in a tournament round, an arena or, if there is a host, a simultaneous exhibition. */
export interface Event {
  arena?: boolean;
  /** From 1. In an arena, among the games that began together. */
  board: number;
  host?: Color;
  id: string;
}

export interface EventGames {
  /** By board. */
  games: LiveGame[];
  /** The signed-in account's seat, if it has one. A host's is at the first board. */
  seat?: Seat;
}

export interface Export {
  /** Those that it opened or joined, with its own standing. */
  arenas: Arena[];
  /** The names of the players that it has blocked. */
  blocked: string[];
  /** In Unix seconds. */
  created_at: number;
  friends: Friends;
  id: string;
  /** Every synced item. */
  items: SyncItem[];
  /** When it was last noted as online, in Unix seconds. */
  last_seen: number | null;
  live_games: Played[];
  name: string;
  pairing: PairingRecord;
  /** In `ouk` and in `makruk`. */
  ratings: Partial<Record<string, Rating>>;
  /** Those that it has sent. */
  reports: SentReport[];
  school: SchoolRecord;
  wins: Win[];
}

export interface Deletion {
  password: string;
}

export type FollowedBoard = Stamp & {
  /** The pupil's own, in UCI. */
  answer: string | null;
  question: string | null;
  /** Null while no board is shown. */
  scene: unknown;
};

export interface Friend {
  may_challenge: boolean;
  name: string;
  /** Whether they had the app open in the last 90 seconds. It is false unless they may be challenged. */
  online: boolean;
}

export interface Friends {
  /** Those who are online first, and then by name. */
  following: Friend[];
  /** A pupil cannot switch that on. */
  pupil: boolean;
  /** Whether players whom the account does not follow may challenge it. */
  strangers: boolean;
}

/** How far a pupil is with one piece of homework. */
export interface Grade {
  /** Of those that it needs. */
  done: number;
  /** In Unix milliseconds. */
  done_at?: number;
  /** Until it was done. */
  misses: number;
  stuck: boolean;
}

export interface History {
  games: Played[];
}

/** It is done when `needs` different things of its `topics` have been solved, at or after `since`. */
export type Homework = Assignment & {
  id: string;
  needs: number;
  /** In Unix milliseconds. It is 0 if earlier work counts, as it does for all but puzzles. */
  since: number;
  topics: string[];
};

export type HomeworkTask =
  | {
      kind: 'lessons';
      lessons: string[];
    }
  | {
      count: number;
      kind: 'puzzles';
      theme?: string;
    }
  | {
      kind: 'opponent';
      rung: number;
    }
  | {
      ending: string;
      kind: 'chase';
      stages: number;
    }
  | {
      kind: 'positions';
      positions: SetPosition[];
      title: string;
    };

export interface Inbox {
  /** Those that the account has yet to answer. */
  challenges: LiveGame[];
  /** Its unfinished daily games. */
  daily: Played[];
  /** Its own challenges that were declined or not answered. */
  refused: LiveGame[];
  /** It changes whenever the rest does. */
  tag: string;
}

export interface Joining {
  key?: Key;
}

/** A request's random secret, from which its ids and codes follow. So the same key gets the same answer. */
export type Key = string;

/** Who caused a paired game to be called off. */
export interface Left {
  by: Color;
  /** Whether they let the time for the first move pass. If not, they declined the game. */
  no_show: boolean;
}

export type Level = 'easy' | 'normal' | 'expert';

export interface ListedClass {
  id: string;
  name: string;
  /** How many it has. */
  pupils: number;
}

export interface ListedPupil {
  id: string;
  name: string;
}

export interface LiveGame {
  /** Whether the loss on time was for leaving. */
  abandoned: boolean;
  actions: string[];
  /** Who alone may take the free seat. */
  challenged?: Challenged;
  /** While the side to move is away: in how many milliseconds the other may claim the game. */
  claim_in?: number;
  clock?: Clocks;
  /** In Unix seconds. */
  created_at: number;
  daily?: DailyTime;
  /** The offer that the opponent has just declined, in words or by moving. It goes with the next step or offer. */
  declined?: Offer;
  event?: Event;
  /** In a game that the server paired: in how many milliseconds it is called off, unless the side to move makes its first move. */
  first_move_in?: number;
  id: string;
  left?: Left;
  /** Set while anyone may take its free seat. */
  listed?: boolean;
  moved?: Moved;
  offer?: Offer;
  outcome?: Outcome;
  players: Players;
  rated: boolean;
  /** The next game, with the colours changed. It also names the game of `moved`, for clients that know only this. */
  rematch?: string;
  /** Set if the tournament's organiser ended the game. */
  ruling?: Ruling;
  said?: Said;
  /** For how many milliseconds more its clocks stand, after a fault of the server. */
  stands_for: number;
  status: Status;
  /** Rises whenever `actions` changes, by a take-back too. */
  step: number;
  variant: Variant;
  /** Rises with every change. */
  version: number;
}

export interface LiveGames {
  games: LiveGame[];
}

export type CodeMeaning =
  | {
      color: Color;
      game: string;
      kind: 'seat';
    }
  | {
      event: string;
      kind: 'host';
    }
  | {
      game: string;
      kind: 'game';
    }
  | {
      event: string;
      kind: 'simul';
    }
  | {
      arena: string;
      kind: 'arena';
    };

/** What the server sends over the socket. */
export type Message =
  | {
      game: LiveGame;
      seat?: Color;
      type: 'game';
    }
  | {
      cause: Cause;
      /** The kind of cause. */
      code: Cause;
      detail: string;
      game?: string;
      type: 'refused';
    }
  | {
      type: 'pong';
    };

/** The seat that a listed challenge's player was given in another challenge. A guest's code holds it. */
export interface Moved {
  color: Color;
  game: string;
}

export interface NewArena {
  clock: TimeControl;
  key?: Key;
  /** How long it lasts, from now. */
  minutes: number;
  /** Then only accounts can join. */
  rated?: boolean;
  variant: Variant;
}

export interface NewClass {
  /** With it, sending the same again makes no second class. */
  key?: Key;
  name: string;
  pupils?: NewPupil[];
}

export interface NewPupil {
  name: string;
  sex?: PupilSex;
}

export interface NewPupils {
  /** With it, sending the same again adds nobody twice. */
  key?: Key;
  pupils: NewPupil[];
}

/** It has either a `name` or a `game`. */
export interface NewReport {
  /** A live game's id. */
  game?: string;
  /** An account's. */
  name?: string;
  reason: ReportReason;
}

export interface Offer {
  by: Color;
  kind: OfferKind;
}

export type OfferKind = 'draw' | 'take-back' | 'rematch';

export interface OpenedArena {
  /** The code by which players join. */
  arena: string;
}

export interface OpenedBoard {
  black: string;
  game: string;
  /** The code of that seat. */
  white: string;
}

export interface OpenedRound {
  boards: OpenedBoard[];
  event: string;
}

export interface OpenedSimul {
  /** A guest host's seat at every board. */
  code?: string;
  /** The code by which players join. */
  event: string;
}

export interface Outcome {
  reason: Reason;
  winner?: Color;
}

export interface OwnClass {
  code: string;
  homework: Homework[];
  id: string;
  name: string;
  /** Whether a teacher is showing a board. */
  teaching: boolean;
}

export type OwnResult = 'won' | 'drawn' | 'lost';

export interface Page {
  entries: Entry[];
  /** The entry of the account that is signed in, if it is on this board. */
  me: Entry | null;
  /** The cursor of the next page, if there is one. */
  next: string | null;
}

export interface Pairing {
  black: string;
  /** The board's; its place in the list if it is left out. */
  number?: number;
  variant: Variant;
  /** A name. */
  white: string;
}

/** What quick pairing remembers of an account. */
export interface PairingRecord {
  /** Those that each came within a day of the one before. */
  no_shows: number;
  /** Games with White less games with Black. */
  whites_ahead: number;
}

export interface PasswordChange {
  /** With it, sending the same again gets the same answer, for a day, although the session has ended. */
  key?: Key;
  new_password: string;
  password: string;
}

export type Pause = 'left' | 'no-show';

export type Phrase = 'hello' | 'good-luck' | 'good-move' | 'oops' | 'one-moment' | 'thanks' | 'good-game';

export interface Played {
  game: LiveGame;
  seat: Color;
}

export interface Player {
  /** What the result did to the rating. */
  change?: number;
  /** Set if the name is an account's. It never is in a round or an exhibition, where pupils play under their own names. */
  has_page?: boolean;
  /** Whether the player is connected. In a daily game it is always true. */
  here: boolean;
  /** None for a guest, but in an event. */
  name?: string;
  provisional?: boolean;
  /** In a rated game, the rating at its start. */
  rating?: number;
}

export interface PlayerPage {
  best: BestWin | null;
  /** In Unix seconds. */
  created_at: number;
  name: string;
  points: number;
  ratings: RatingGraph[];
  /** Up to 10 live games that were rated or open to anyone, the latest first. */
  recent: RecentGame[];
  results: ResultCounts;
  wins: {
    easy: number;
    expert: number;
    normal: number;
  };
}

export interface Players {
  black?: Player;
  white?: Player;
}

export interface Pool {
  terms: Terms;
  waiting: number;
}

/** A refusal. */
export interface Problem {
  cause: Cause;
  /** The kind of cause, which says what to do next. It is the cause itself if that is the only one of its kind. */
  code: Cause;
  /** The cause, in English. */
  detail: string;
  status: number;
  title: string;
  type: string;
}

export interface Profile {
  id: string;
  name: string;
  points: number;
  /** The weeks in which points were earned, the earliest first. */
  weeks: Week[];
  wins: {
    easy: number;
    expert: number;
    normal: number;
  };
}

export interface Pupil {
  /** The secret in the card's QR code. */
  card: string;
  /** That of the account. */
  id: string;
  /** Whether so many wrong picture codes were tried that only the card works, until it is used or the code is reset. */
  locked: boolean;
  name: string;
  /** The picture code: four digits, each for one of nine pictures. */
  pictures: string;
  /** The account's made-up name, which is the only one that others see. */
  public_name: string;
  sex: PupilSex | null;
}

export interface PupilAnswer {
  question: string;
  /** The move. */
  uci: string;
}

export interface PupilChange {
  /** The id of another class that the account teaches. The pupil keeps their codes and their work. */
  class?: string;
  name?: string;
}

export type PupilCredentials = {
  card: string;
} | {
  code: string;
  pictures: string;
  pupil: string;
};

/** The name and the class are empty once the pupil has left. */
export interface PupilRecord {
  class: string;
  name: string;
  sex: PupilSex | null;
}

/** It is kept only for a tournament's prizes. */
export type PupilSex = 'female' | 'male';

export interface PupilWelcome {
  /** The id of the pupil's class, until they leave. */
  class: string | null;
  id: string;
  /** The account's made-up name. */
  name: string;
  /** With it, a tablet can let the pupil in again while it is offline. */
  pictures: string;
  /** It is empty once the pupil has left. */
  real_name: string;
}

export interface Rating {
  games: number;
  name: string;
  provisional: boolean;
  /** Equal ratings share a rank. */
  rank: number;
  rating: number;
}

export interface RatingGraph {
  family: 'ouk' | 'makruk';
  games: number;
  /** The rating after each of the last 100 games, the earliest first. */
  history: RatingPoint[];
  provisional: boolean;
  rating: number;
}

export interface RatingPoint {
  /** In Unix seconds. */
  at: number;
  rating: number;
}

export interface Ratings {
  entries: Rating[];
  /** The signed-in account's, if it has one. */
  me?: Rating;
}

export type Reason =
  | 'checkmate'
  | 'stalemate'
  | 'bare-king'
  | 'dead-position'
  | 'count'
  | 'repetition'
  | 'no-progress'
  | 'length'
  | 'resignation'
  | 'agreement'
  | 'time'
  | 'check';

export interface Receipt {
  /** For this win. */
  points: number;
  /** The account's points. */
  total: number;
}

export interface RecentGame {
  /** When it ended, in Unix seconds. */
  at: number;
  color: Color;
  id: string;
  /** Null for a guest, and for an account that is deleted or banned. */
  opponent: string | null;
  rated: boolean;
  result: OwnResult;
  variant: Variant;
}

export interface RecordedWin {
  actions: string[];
  /** The player's side. */
  color: Color;
  engine: number;
  level: Level;
  /** In Unix seconds. */
  recorded_at: number;
  seed: number;
  variant: Variant;
}

export interface RecordedWins {
  more: boolean;
  wins: RecordedWin[];
}

export interface Recovery {
  /** With it, sending the same again gets the same answer, for a day. */
  key?: Key;
  name: string;
  /** The new password. */
  password: string;
  recovery_code: string;
}

export type Refusal = 'declined' | 'unanswered';

export interface Relation {
  following: boolean;
  may_challenge: boolean;
  name: string;
}

export type Replay = Win & {
  /** The winner. */
  name: string;
};

export type ReportReason = 'offensive-name' | 'impersonation' | 'cheating' | 'stalling' | 'pestering';

export interface ReportRow {
  /** One for each piece of homework. */
  grades: Grade[];
  id: string;
  /** How many lessons have been finished, puzzles solved and games won against the computer. */
  lessons: number;
  name: string;
  puzzles: number;
  /** The latest topic with three misses and no success since. */
  stuck_at: string | null;
  wins: number;
  /** The time of the latest attempt, in Unix milliseconds. */
  worked_at: number | null;
}

/** What a client sends over the socket. */
export type Request =
  | {
      code?: string;
      game: string;
      type: 'watch';
    }
  | {
      command: Command;
      game: string;
      type: 'do';
    }
  | {
      type: 'ping';
    };

/** Of all the account's ended live games. */
export interface ResultCounts {
  drawn: number;
  lost: number;
  won: number;
}

export interface Roster {
  code: string;
  id: string;
  name: string;
  pupils: ListedPupil[];
}

export interface Round {
  boards: Pairing[];
  clock?: TimeControl;
  key?: Key;
}

/** Why a tournament's organiser ended a game. One side's forfeit is played as its resignation. The others call it off. */
export type Ruling =
  | 'white-forfeits'
  | 'black-forfeits'
  | 'both-forfeit'
  | 'colors-swapped'
  | 'pairings-taken-back'
  | 'rules-changed'
  | 'called-off';

export interface RulingOnBoards {
  /** As the round's opening gave them. */
  boards: OpenedBoard[];
  ruling: Ruling;
}

export interface Said {
  by: Color;
  /** Rises with each phrase. */
  number: number;
  phrase: Phrase;
}

/** An account's part in classes, for its export. */
export interface SchoolRecord {
  pupil: PupilRecord | null;
  teaches: Class[];
}

export type Schoolwork = Stamp & {
  /** Null once the pupil has left. */
  class: OwnClass | null;
  /** The pupil's real name. */
  name: string;
};

/** A seat that has been taken. */
export interface Seat {
  /** Whoever has it holds a guest's seat. An account's seat has none. */
  code?: string;
  color: Color;
  game: string;
}

export interface Seek {
  clock?: TimeControl;
  /** A secret that a guest sends with each seek, so that its colours, declines and no-shows are remembered. */
  guest?: Key;
  key?: Key;
  rated?: boolean;
  variant: Variant;
  /** For how many seconds the answer may wait for an opponent: 20, unless this says less. */
  wait?: number;
}

export interface SentReport {
  /** In Unix seconds. */
  created_at: number;
  reason: string;
  /** A name, or a game's id. */
  subject: string;
}

/** A teacher's own problem. */
export interface SetPosition {
  /** What the pupil is asked. */
  comment: string;
  fen: string;
  /** The solution in UCI, with the replies between its moves. */
  moves: string[];
  variant: Variant;
}

export interface ShownAttempt {
  /** In Unix milliseconds. */
  at: number;
  /** The pupil's synced game, if it was one and has not been deleted. */
  game: unknown;
  misses: number;
  /** The moves, as the pupil's device wrote them. */
  play: unknown;
  pupil: string;
  solved: boolean;
  subject: string;
  topics: string[];
}

export interface ShownAttempts {
  /** The latest 60, the latest first. */
  attempts: ShownAttempt[];
}

export interface ShownBoard {
  /** An id of the client's choice, while a move is asked for. Another id begins another tally. */
  question?: string;
  /** What the tablets draw. The server passes it on unread. */
  scene: unknown;
}

export type Color = 'white' | 'black';

export interface Simul {
  boards: number;
  /** The host's; White if it is left out. */
  color?: Color;
  key?: Key;
  /** The host's. */
  name?: string;
  variant: Variant;
}

/** It is filled in as the answer is sent. */
export interface Stamp {
  /** The server's time, in Unix milliseconds. */
  now: number;
  /** It changes whenever the rest does. */
  tag: string;
}

export type Status = 'open' | 'playing' | 'ended' | 'called-off';

export interface StillWaiting {
  /** For how many milliseconds more the player is not paired, after repeated no-shows. */
  held_for: number;
}

export interface SyncAnswer {
  cursor: string;
  /** Those that changed after the cursor, in the order of their changes. */
  items: SyncItem[];
  /** Whether there are more items after these. */
  more: boolean;
  /** The account's. */
  name: string;
  /** The cursor is not from this database's history of the account, so the items are from the start, and the server may lack some that it once had. */
  reset: boolean;
  /** Whether the cursor was the latest, so that all the items sent were stored. Otherwise none was. */
  stored: boolean;
  /** How many wins the account has recorded. */
  wins: number;
}

export interface SyncItem {
  collection: string;
  id: string;
  /** Any JSON of up to 2 MB. It comes back as the very same text. */
  value: unknown;
}

export interface SyncRequest {
  /** That of the last answer. A device that has had none leaves it out. */
  cursor?: string;
  items: SyncItem[];
}

export interface TalliedMove {
  pupils: number;
  uci: string;
}

/** What two players must agree on to be paired. */
export interface Terms {
  clock?: TimeControl;
  /** For each move of a daily game. */
  days?: number;
  rated: boolean;
  variant: Variant;
}

/** In seconds. */
export interface TimeControl {
  increment: number;
  initial: number;
}

export type Variant =
  | 'ouk-casual'
  | 'ouk'
  | 'makruk'
  | 'makruk-school'
  | 'makruk-old'
  | 'makpong'
  | 'kar-ouk'
  | 'makruk-competition';

export interface Week {
  points: number;
  /** In Unix seconds. */
  start: number;
}

export interface Welcome {
  /** It stays the same if the account is renamed. */
  id: string;
  name: string;
  /** Given at sign-up and whenever the password is set, and never shown again. */
  recovery_code?: string;
}

/** A recorded win. */
export interface Win {
  actions: string[];
  /** The player's side. */
  color: Color;
  /** When it was recorded, in Unix seconds. */
  created_at: number;
  engine: number;
  level: Level;
  /** The player's moves. */
  moves: number;
  points: number;
  /** False for a win from an older engine, which was checked for legality and mate only. */
  replayed: boolean;
  seed: number;
  variant: Variant;
}
