/** What the built program's engine makes of every move in a position. */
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
    this.engine.stdin.write('setoption name Hash value 1\nsetoption name MultiPV value 99\n');
  }

  /** Each legal move's score, for the side that makes it. One search at a time. */
  async scores({ variant, fen, actions }: GameRecord, depth: number): Promise<Map<string, number>> {
    const position = `position ${fen ? `fen ${fen}` : 'startpos'} moves ${actions.join(' ')}`;
    this.engine.stdin.write(
      `setoption name UCI_Variant value ${variant}\nucinewgame\n${position}\ngo depth ${depth}\n`,
    );
    const scores = new Map<string, number>();
    const complaints: string[] = [];
    for (;;) {
      const line = await this.lines.next();
      if (line.done) throw new Error('the engine has stopped');
      if (line.value.startsWith('bestmove')) break;
      if (line.value.startsWith('info string')) complaints.push(line.value);
      const [, unit, value, move] = /score (cp|mate) (-?\d+) .* pv (\S+)/.exec(line.value) ?? [];
      if (move) scores.set(move, unit === 'cp' ? Number(value) : Math.sign(Number(value)) * MATE);
    }
    if (complaints.length > 0) throw new Error(complaints.join('\n'));
    return scores;
  }

  stop(): void {
    this.engine.stdin.end();
  }
}
