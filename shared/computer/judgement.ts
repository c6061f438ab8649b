/** The computer's judgement in numbers, found by letting it play. Values are in points, of which the strongest rank has 400. */
export const JUDGEMENT = {
  /** How many times more a rank is worth than the next one that is still in play. */
  rankStep: 1.75,
  /** How many times more a piece is worth if no enemy outranks it. */
  supremacy: 1.15,
  /** How many times worse it counts to lose a piece on a bomb, since that was a risk taken by choice. */
  bombFear: 2,
  /** What every piece that moves is worth, and what a side's pieces share between them besides. */
  body: 6,
  fewBodies: 150,
  /** What a side's miners share while the enemy has bombs, and its scouts while the enemy has hidden pieces. */
  miners: 70,
  scouts: 30,
  /** The spy, while the enemy has a marshal. */
  spy: 150,
  bomb: 45,
  /** What more a bomb is worth if it walls in my flag. */
  wall: 200,
  ownFlag: 2000,
  enemyFlag: 1300,
  /** How much cheaper the stronger side's pieces count, which makes it trade. */
  trading: 0.3,
  /** What it adds to a piece's worth that its rank is hidden, as a share. */
  ownSecrecy: 0.2,
  enemySecrecy: 0.18,
  bombSecrecy: 15,
  /** How likely an enemy is to attack a hidden piece beside it that has moved, or one that has not, until play shows better. */
  daresMover: 0.6,
  daresStayer: 0.25,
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
  /** The danger of an enemy beside the flag, and what it keeps for each step further away. */
  alarm: 1400,
  alarmReach: 0.85,
  /** The danger of a scout that is two moves from the flag, if it knew which piece that is. */
  scoutAlarm: 300,
  /** How many steps ahead of an intruder a guard should be, and how much each step matters. */
  headStart: 2.2,
  guardSteps: 0.85,
  /** The higher it is, the more only the best guard counts. */
  reliance: 3,
  /** The share of that danger which is put on the enemy's head. */
  bounty: 0.55,
  /** The share of a known piece's worth that is at stake when a stronger enemy is beside it. It halves with each step. */
  fear: 0.05,
} as const;
