import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { squaresOf } from '#shared/orders/orders.ts';
import { moveNamed } from '#shared/rules/move.ts';
import { movesPerTurn } from '#shared/rules/options.ts';
import { movesAfter } from '#shared/rules/seen-turn.ts';
import { squaresAlong } from '#shared/rules/square.ts';

/** The commit of version 0.2.0. */
const EARLIER = '9f92e2f';

/** The computer of a source tree. It is bundled, as it is when it serves. */
export async function engineIn(resolveDir) {
  const contents = ['computer/choose', 'setups/random'].map((file) => `export * from './shared/${file}.ts';`).join('');
  const { outputFiles } = await build({ stdin: { contents, resolveDir }, bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** The game part of the way through a turn. No battle has been fought, so attackers stay. */
function within({ view, moves, level, seed }, made) {
  const isEnemyOn = (square) => view.pieces.some((each) => each.square === square && each.side !== view.you);
  const steps = made.filter((move) => !isEnemyOn(squaresOf(move).to));
  const attackers = made.filter((move) => !steps.includes(move)).map((move) => moveNamed(move).from);
  const arrivals = new Map(steps.map(squaresOf).map(({ from, to }) => [from, to]));
  const pieces = view.pieces.map((piece) => ({ ...piece, square: arrivals.get(piece.square) ?? piece.square }));
  const legalMoves = movesAfter(view, made).filter((move) => {
    const { from, to } = moveNamed(move);
    return !squaresAlong(from, to).some((square) => attackers.includes(square));
  });
  const seen = steps.map((move) => ({ side: view.you, move, battle: null }));
  return { view: { ...view, pieces, legalMoves }, moves: [...moves, ...seen], level, seed: seed + made.join() };
}

/** The computer of version 0.2.0, from git. It knows no Express, so it is asked for one move after another. */
export async function earlierEngine() {
  const folder = mkdtempSync(join(tmpdir(), 'fieldpost-engine-'));
  const archive = execFileSync('git', ['archive', EARLIER, 'shared'], { maxBuffer: 2 ** 26 });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  const { chooseMove, sensibleRows } = await engineIn(folder).finally(() => rmSync(folder, { recursive: true }));

  function chooseTurn(turn) {
    const made = [chooseMove(turn)];
    while (made.length < movesPerTurn(turn.view.rules)) {
      const imagined = within(turn, made);
      if (imagined.view.legalMoves.length === 0) break;
      made.push(chooseMove(imagined));
    }
    return made;
  }
  return { chooseTurn, sensibleRows };
}
