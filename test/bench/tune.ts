// Tunes `hard`'s judgement by self-play, and writes it into shared/. The method is SPSA: every number is nudged up or
// down at random, that judgement plays its opposite, and the numbers move a little towards the winner's.

import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { seeded } from '#shared/chance/chance.ts';
import { chooseTurn, skillAt } from '#shared/computer/choose.ts';
import { habitsOf } from '#shared/computer/habits.ts';
import { viewOf } from '#shared/game/view.ts';
import { isMovable, RANKS } from '#shared/rules/rank.ts';
import { opposite } from '#shared/rules/side.ts';
import { match, movingBy } from '../support/matches.ts';

const FILE = 'shared/computer/judgement.gen.json';
const VARIANTS_OF_SIZE = { large: ['classic'], small: ['duel', 'barrage'] };
/** How far each number is nudged, and how far a win moves it, on its scale. */
const NUDGE = 0.5;
const PACE = 0.015;

// On its scale a number can take any value, and a step means about as much everywhere.
const POSITIVE = { to: Math.log, from: Math.exp };
const SHARE = { to: (share) => Math.log(share / (1 - share)), from: (place) => 1 / (1 + Math.exp(-place)) };
const FACTOR = { to: (factor) => Math.log(factor - 1), from: (place) => 1 + Math.exp(place) };
const SHARES = 'guessed daresMover daresStayer lure doubt haste nearness alarmReach scoutReach rashness'.split(' ');
const FACTORS = ['rankStep', 'supremacy', 'reliance', 'purpose'];
const scaleOf = (name) => (SHARES.includes(name) ? SHARE : FACTORS.includes(name) ? FACTOR : POSITIVE);

const { values, positionals } = parseArgs({
  options: {
    minutes: { type: 'string', default: '30' },
    nodes: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    games: { type: 'string' },
  },
  allowPositionals: true,
});
const [size] = positionals;
const variants = VARIANTS_OF_SIZE[size];
if (!variants) throw new Error('Name the size of the armies: large or small.');

const stored = () => JSON.parse(readFileSync(FILE, 'utf8'));
const start = stored()[size];
const names = Object.keys(start);
const judgementAt = (places) =>
  Object.fromEntries(names.map((name, at) => [name, Number(scaleOf(name).from(places[at]).toPrecision(3))]));

function playing(places, variant) {
  // It is not told that it plays itself, or it would learn to be surer of its guesses than it can be of a stranger.
  const [people] = habitsOf({ variant });
  const changes = { nodes: Number(values.nodes), habits: [{ ...people, share: 1 }], judgement: judgementAt(places) };
  return movingBy(
    (turn) => chooseTurn({ ...turn, level: 'hard' }, { ...skillAt('hard', turn.view), ...changes }),
    variant,
  );
}

/** The worth of the pieces that a side has lost, by the plain measure. */
const lossOf = (game, side) =>
  viewOf(game, null)
    .fallen.filter((piece) => piece.side === side && isMovable(piece.rank))
    .reduce((sum, { rank }) => sum + 0.05 + 0.65 ** RANKS.indexOf(rank), 0);

/** Plays a game, and gives its score. The margin in pieces counts too, since it is less a matter of luck than the result. */
async function scoreOf(one, other, number, variant) {
  const { score, own, setups, game, moves } = await match(one, other, number, variant);
  const { result } = game.finished;
  const record = { variant, rules: {}, ...setups, moves: moves.map(({ move }) => move).join(' '), result };
  if (values.games) appendFileSync(values.games, gzipSync(`${JSON.stringify(record)}\n`));
  return score + (size === 'small' ? 0 : Math.tanh(lossOf(game, opposite(own)) - lossOf(game, own)) / 4);
}

const chance = seeded(values.seed);
const end = Date.now() + 60_000 * Number(values.minutes);
const path = [names.map((name) => scaleOf(name).to(start[name]))];
while (Date.now() < end) {
  const places = path.at(-1);
  const signs = names.map(() => (chance() < 0.5 ? 1 : -1));
  const shifted = (by) => places.map((place, at) => place + by * signs[at]);
  const variant = variants[path.length % variants.length];
  const up = playing(shifted(NUDGE), variant);
  const down = playing(shifted(-NUDGE), variant);
  // Each plays both setups, so that the luck of the deal cancels.
  const number = 1_000_000 * Number(values.seed) + path.length;
  const won = await scoreOf(up, down, number, variant);
  const lost = await scoreOf(down, up, number, variant);
  path.push(shifted(PACE * (won - lost)));
}

// The walk is noisy, so its later half is averaged.
const later = path.slice(path.length / 2);
const tuned = judgementAt(names.map((_, at) => later.reduce((sum, places) => sum + places[at], 0) / later.length));
writeFileSync(FILE, `${JSON.stringify({ ...stored(), [size]: tuned }, null, 2)}\n`);
console.log(`${2 * (path.length - 1)} games`);
for (const name of names) console.log(`${name}: ${start[name]} to ${tuned[name]}`);
