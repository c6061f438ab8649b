import type { ArmyTerms } from '../rules/army.ts';
import { sizeOfArmy } from './cues.ts';
import TUNED from './judgement.gen.json' with { type: 'json' };

/** The judgement of easy and medium, in numbers. Values are in points, of which the strongest rank has 400. */
export const PLAIN = {
  /** How many times more a rank is worth than the next one that is still in play. */
  rankStep: 1.75,
  /** How many times more a piece is worth if no enemy outranks it. */
  supremacy: 1.15,
  /** How many times worse it counts to lose a piece on a bomb, since that was a risk taken by choice. */
  bombFear: 2,
  /** What every piece that moves is worth, and what a side's pieces share between them besides. */
  body: 6,
  fewBodies: 150,
  /** What more a side's last piece that moves is worth. Each of the last two has a quarter of it, and so on. */
  lastBody: 0,
  /** What a side's miners share while the enemy has bombs, and its scouts while the enemy has hidden pieces. */
  miners: 70,
  scouts: 30,
  /** The spy, while the enemy has a marshal. */
  spy: 150,
  bomb: 45,
  /** What more a bomb is worth if it walls in my flag. */
  wall: 200,
  /** The share of my flag's worth that is lost with a piece beside it, if its taker cannot be taken in turn. */
  breach: 0,
  ownFlag: 2000,
  enemyFlag: 1300,
  /** How fast my flag grows dearer with my lead, and theirs with their lead. */
  desperation: 0,
  /** How much cheaper the stronger side's pieces count, which makes it trade. */
  trading: 0.3,
  /** What it adds to a piece's worth that its rank is hidden, as a share. */
  ownSecrecy: 0.2,
  enemySecrecy: 0.18,
  bombSecrecy: 15,
  /** How much of that is gone once the other side has guessed the rank. */
  guessed: 0,
  /** How likely an enemy is to attack a hidden piece beside it that has moved, or one that has not, until play shows better. */
  daresMover: 0.6,
  daresStayer: 0.25,
  /** How much that goes by what the enemy may hope for, and what share of my flag's worth it sees as the prize. */
  empathy: 0,
  enemyGreed: 0.65,
  /** How far to count on an attack that would cost the enemy. */
  lure: 0.15,
  /** The share of each belief that comes from counting alone, since not everyone plays as the recorded players did. */
  doubt: 0.15,
  /** What a gain keeps of its worth for each ply that it lies further ahead in the search, and each step in a plan. */
  haste: 0.93,
  nearness: 0.85,
  /** How much plans count beside the search. */
  planning: 0.7,
  /** The share of a gain that a plan counts on if its target can run away. */
  chase: 0.48,
  /** How many times more that is on my own half of the board, and for a hunter that is hidden. */
  homeChase: 1.6,
  hiddenChase: 1.2,
  /** The share of a plan's worth that goes to a piece for stepping out of its way. */
  makingWay: 0.5,
  /** The cost of a piece's first move, which shows that it is no bomb, and of each return to a square. */
  firstMove: 0.7,
  retreading: 0.5,
  /** What any battle with a hidden piece is worth, and what more it is worth when the game is about to be drawn. */
  curiosity: 2,
  impatience: 150,
  /** The share of an attack's worth that a scout earns by getting into line for it. */
  aim: 0,
  /** In a turn of several moves, one that costs more than this is left out. Less is only the price of getting on. */
  harm: 10,
  /** The cost of leaving the enemy sure of which piece is the flag. */
  decoy: 0,
  /** The share of the flag's worth that is at stake with an enemy beside it, and what that keeps for each step further away. */
  alarm: 0.8,
  alarmReach: 0.85,
  /** The same for a scout that is one run from a deadly square, and for each further run. */
  scoutAlarm: 0.2,
  scoutReach: 0.3,
  /** How fast those dangers grow as the enemy comes to suspect the right piece. */
  suspicion: 0.4,
  /** How many times greater the danger is for each of an enemy's latest steps that brought it nearer. */
  purpose: 1,
  /** How many more steps it takes a guard to get past another piece. */
  crowding: 0,
  /** How likely an enemy is to try for the flag against its better judgement. */
  rashness: 0.4,
  /** How many steps ahead of an intruder a guard should be, and how much each step matters. */
  headStart: 2.2,
  guardSteps: 0.85,
  /** The higher it is, the more only the best guard counts. */
  reliance: 3,
  /** How much of the danger a guard takes away. */
  vigilance: 2.5,
  /** The share of the danger which is put on the enemy's head, and on the guard's. */
  bounty: 0.55,
  guardBounty: 0.2,
  /** The share of a known piece's worth that is at stake when a stronger enemy is beside it. It halves with each step. */
  fear: 0.05,
};

export type Judgement = Readonly<typeof PLAIN>;

/** The judgement of `hard`, which `npm run tune` finds. */
export function tunedFor(terms: ArmyTerms): Judgement {
  return TUNED[sizeOfArmy(terms)];
}
