import { batch, computed } from '@preact/signals';
import { draftAddress } from '../../../chess/drafts';
import { GameController } from '../../../chess/frame/controller';
import { GameState } from '../../../chess/frame/state';
import { isRanked, type SavedGame } from '../../../data/games/saved';
import { games, saveGame } from '../../../data/games/store';
import { noteFeats } from '../../../data/journey/feats';
import { goalMarks } from '../../../data/journey/goal';
import { asLatest } from '../../../data/journey/results';
import { advance } from '../../../data/progress';
import { studyOf } from '../../../data/studies/study';
import { opposite, undone, viewGame, viewPosition, withAction } from '../../../platform/rules';
import type { Color, GameRecord, MoveView } from '../../../platform/rules/types';
import { GameClock } from './clock';
import { BlunderGuard } from './guard';

/** What makes a game unranked. */
export type Help = 'hint' | 'takeBack' | 'analyse';

/** A game that is saved on this device, while it is open. */
export class LocalController extends GameController<Help | 'resign' | 'share'> {
  readonly saved = computed(() => games.value.get(this.opened.id) ?? this.opened);
  readonly state = new GameState(() => this.saved.value.record);
  readonly clock = new GameClock(this.state, this.saved, () => this.act());
  readonly guard: BlunderGuard = new BlunderGuard(this);
  readonly ownSide = computed(() => {
    const { opponent, player } = this.saved.value;
    return opponent.kind === 'friend' ? undefined : player;
  });
  override readonly computerSide = computed(() => {
    const { opponent, player } = this.saved.value;
    return opponent.kind === 'computer' ? opposite(player) : undefined;
  });
  readonly actor = computed((): Color | undefined => {
    const { turn, outcome } = this.state.position.value;
    return outcome || turn === this.computerSide.value ? undefined : turn;
  });
  readonly canUndo = computed(() => {
    const computer = this.computerSide.value;
    const [turns, outcome] = [this.state.turns.value, this.state.outcome.value];
    if (!computer) return this.saved.value.opponent.kind === 'friend' && this.state.record.value.actions.length > 0;
    return outcome?.winner !== opposite(computer) && turns.some(({ move }) => move.piece.color !== computer);
  });

  /** The game as it stood at the last help. */
  private helpedAt: GameRecord | undefined;

  /** Throws if the game's record does not replay. */
  constructor(private readonly opened: SavedGame) {
    super();
    viewGame(opened.record);
  }

  get id(): string {
    return this.opened.id;
  }

  get wasAbandoned(): boolean {
    const { opponent } = this.saved.value;
    return opponent.kind === 'live' && opponent.abandoned === true;
  }

  get wasForfeit(): boolean {
    const { opponent } = this.saved.value;
    return opponent.kind === 'live' && opponent.forfeit === true;
  }

  get isRanked(): boolean {
    return isRanked(this.saved.value);
  }

  /** A player whose time is up has lost instead. */
  act(...actions: string[]): void {
    let record = this.state.record.value;
    if (this.state.position.value.outcome) return;
    for (const action of this.clock.isOutOfTime() ? [`time-${this.state.position.value.turn}`] : actions) {
      record = { ...record, actions: withAction(record, action) };
    }
    this.store(record);
  }

  override play(move: MoveView): void {
    if (this.guard.isReady) void this.guard.check(move);
    else this.act(move.uci);
  }

  /** Between friends, the last action. Against the computer, back to before the player's last move. */
  undo(): void {
    const computer = this.computerSide.value;
    const plies = this.state.turns.value.length;
    let record = this.state.record.value;
    do {
      record = { ...record, actions: undone(record) };
    } while (
      computer &&
      record.actions.length > 0 &&
      (viewPosition(record).turn === computer || viewGame(record).turns.length === plies)
    );
    batch(() => {
      // A game that had ended has met that day's goal for good.
      advance(goalMarks(this.saved.value));
      this.giveUpPoints();
      this.store(record);
    });
  }

  /** Opens the analysis board at the position shown. A game that is still going gives up its points. */
  analyse(): void {
    if (!this.state.outcome.value) this.giveUpPoints();
    location.assign(
      draftAddress(studyOf(this.state.record.value), this.state.shownPly.value - 1, this.saved.value.player),
    );
  }

  /** Gives help, unless the player must first be told that it costs the game's points. */
  offerHelp(kind: Help, give: () => unknown): void {
    const isFree = !this.isRanked || (kind === 'analyse' && this.state.outcome.value);
    if (isFree) give();
    else this.sheet.value = kind;
  }

  /** Counts a help, which costs the game's points and may cost a star. More of it in the same position is free. */
  giveUpPoints(): void {
    const [saved, record] = [this.saved.value, this.state.record.value];
    if (saved.opponent.kind !== 'computer' || record === this.helpedAt) return;
    this.helpedAt = record;
    const { ranked, helps = ranked ? 0 : undefined } = saved.opponent;
    saveGame({
      ...saved,
      opponent: { ...saved.opponent, ranked: false, helps: helps === undefined ? helps : helps + 1 },
    });
  }

  private store(record: GameRecord): void {
    const { turns, outcome } = viewGame(record);
    const saved = this.saved.value;
    const opponent =
      saved.opponent.kind === 'live' ? saved.opponent : { ...saved.opponent, clock: this.clock.at(turns.length) };
    const next = { ...saved, record, opponent, plies: turns.length, outcome };
    batch(() => {
      this.state.pending.value = undefined;
      saveGame(outcome ? asLatest(next) : next);
      if (outcome) noteFeats(next);
    });
  }
}
