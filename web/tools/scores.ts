/** What the built program's engine makes of moves in a position. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { GameRecord } from '../src/platform/rules/types';
import { program } from './built';

/** What a mate scores, in hundredths of a pawn. */
const MATE = 30_000;

export class Scorer {
  private readonly engine = spawn(program, ['uci'], { stdio: ['pipe', 'pipe', 'inherit'] });
  private readonly lines = createInterface({ input: this.engine.stdout })[Symbol.asyncIterator]();

  constructor() {
    this.engine.stdin.write('setoption name Hash value 1\n');
  }

  /** The score of the best of these moves, or of all, for the side that makes it. One search at a time. */
  async best({ variant, fen, actions }: GameRecord, depth: number, among?: string[]): Promise<number> {
    const position = `position ${fen ? `fen ${fen}` : 'startpos'} moves ${actions.join(' ')}`;
    const go = `go depth ${depth}${among ? ` searchmoves ${among.join(' ')}` : ''}`;
    this.engine.stdin.write(`setoption name UCI_Variant value ${variant}\nucinewgame\n${position}\n${go}\n`);
    let score = NaN;
    const complaints: string[] = [];
    for (;;) {
      const line = await this.lines.next();
      if (line.done) throw new Error('the engine has stopped');
      if (line.value.startsWith('bestmove')) break;
      if (/^info string (?!variant )/.test(line.value)) complaints.push(line.value);
      const [, unit, value] = /score (cp|mate) (-?\d+)/.exec(line.value) ?? [];
      if (unit) score = unit === 'cp' ? Number(value) : Math.sign(Number(value)) * MATE;
    }
    if (complaints.length > 0) throw new Error(complaints.join('\n'));
    return score;
  }

  stop(): void {
    this.engine.stdin.end();
  }
}
