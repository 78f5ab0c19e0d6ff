import { batch, computed } from '@preact/signals';
import { draftAddress } from '../../../chess/drafts';
import { Table, type Person } from '../../../chess/frame/table';
import { stepName } from '../../../chess/notation/words';
import { unranked, type SavedGame } from '../../../data/games/saved';
import { games, saveGame } from '../../../data/games/store';
import { studyOf } from '../../../data/studies/study';
import { opposite, undone, viewGame, viewPosition, withAction } from '../../../platform/rules';
import type { Color, GameRecord, Outcome } from '../../../platform/rules/types';
import { t } from '../../../ui/i18n';
import { GameClock } from './clock';

/** A game that is saved on this device, while it is open. */
export class Session extends Table {
  readonly saved = computed(() => games.value.get(this.opened.id) ?? this.opened);
  readonly clock = new GameClock(this);
  readonly ownSide = computed(() => {
    const { opponent, player } = this.saved.value;
    return opponent.kind === 'friend' ? undefined : player;
  });
  readonly computerSide = computed(() => {
    const { opponent, player } = this.saved.value;
    return opponent.kind === 'computer' ? opposite(player) : undefined;
  });
  readonly actor = computed((): Color | undefined => {
    const { turn, outcome } = this.position.value;
    return outcome || turn === this.computerSide.value ? undefined : turn;
  });
  readonly canUndo = computed(() => {
    const computer = this.computerSide.value;
    const { turns, outcome } = this.game.value;
    if (!computer) return this.saved.value.opponent.kind === 'friend' && this.record.value.actions.length > 0;
    return outcome?.winner !== opposite(computer) && turns.some(({ move }) => move.piece.color !== computer);
  });

  /** Throws if the game's record does not replay. */
  constructor(private readonly opened: SavedGame) {
    super();
    viewGame(opened.record);
  }

  protected currentRecord(): GameRecord {
    return this.saved.value.record;
  }

  protected get wasAbandoned(): boolean {
    const { opponent } = this.saved.value;
    return opponent.kind === 'live' && opponent.abandoned === true;
  }

  get isRanked(): boolean {
    const { opponent } = this.saved.value;
    return opponent.kind === 'computer' && opponent.ranked;
  }

  person(color: Color): Person {
    const { opponent, player } = this.saved.value;
    if (opponent.kind === 'friend') return { name: t(`color.${color}`) };
    if (opponent.kind === 'live')
      return { name: opponent.names[color] ?? t(color === player ? 'game.you' : 'game.guest') };
    if (color === player) return { name: t('game.you') };
    return { name: stepName(opponent.step), note: !this.isRanked && t('game.unranked') };
  }

  override resultTitle(outcome: Outcome): string {
    return outcome.winner && outcome.winner === this.computerSide.value
      ? t('result.youLose')
      : super.resultTitle(outcome);
  }

  protected override turnTitle(turn: Color): string {
    return turn === this.computerSide.value ? t('status.thinking') : super.turnTitle(turn);
  }

  /** A player whose time is up has lost instead. */
  act(...actions: string[]): void {
    let record = this.record.value;
    if (this.position.value.outcome) return;
    for (const action of this.clock.isOutOfTime() ? [`time-${this.position.value.turn}`] : actions) {
      record = { ...record, actions: withAction(record, action) };
    }
    this.store(record);
  }

  /** Between friends, the last action. Against the computer, back to before the player's last move. */
  undo(): void {
    const computer = this.computerSide.value;
    const plies = this.game.value.turns.length;
    let record = this.record.value;
    do {
      record = { ...record, actions: undone(record) };
    } while (
      computer &&
      record.actions.length > 0 &&
      (viewPosition(record).turn === computer || viewGame(record).turns.length === plies)
    );
    batch(() => {
      this.giveUpPoints();
      this.store(record);
    });
  }

  /** Opens the analysis board at the position shown. A game that is still going gives up its points. */
  analyse(): void {
    if (!this.game.value.outcome) this.giveUpPoints();
    location.assign(draftAddress(studyOf(this.record.value), this.shownPly.value - 1, this.saved.value.player));
  }

  giveUpPoints(): void {
    if (this.isRanked) saveGame(unranked(this.saved.value));
  }

  private store(record: GameRecord): void {
    const { turns, outcome } = viewGame(record);
    const saved = this.saved.value;
    const opponent =
      saved.opponent.kind === 'friend' ? { ...saved.opponent, clock: this.clock.at(turns.length) } : saved.opponent;
    batch(() => {
      this.pending.value = undefined;
      saveGame({ ...saved, record, opponent, plies: turns.length, outcome });
    });
  }
}
