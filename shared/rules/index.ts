export {
  ALL_VARIANTS,
  type AnyVariant,
  type Army,
  type ArmyTerms,
  armyOf,
  countInArmy,
  hasWings,
  isStandard,
  setupWidth,
  VARIANTS,
  type Variant,
} from './army.ts';
export { type Battle, fight } from './battle.ts';
export { BOARD_REASONS, type Ending, judge } from './ending.ts';
export { barredMoves, checkMove, checkTurn, legalMoves, type MoveRefusal, seatToMove } from './legality.ts';
export { isSameMove, type Move, moveName, moveNamed, parseMove } from './move.ts';
export { obstacle } from './movement.ts';
export {
  chooseRules,
  defaultRules,
  EXPRESS,
  MOST_MOVES_PER_TURN,
  movesPerTurn,
  QUIET_LIMIT,
  type Rules,
} from './options.ts';
export { advance, type Played, type PlayedTurn, play, playTurn } from './play.ts';
export {
  type Board,
  type Piece,
  type Position,
  positionOf,
  seatDue,
  sideToMove,
  startingPosition,
} from './position.ts';
export { countOfRank, isMovable, RANKS, type Rank, rankSymbol, rankWithSymbol, strength } from './rank.ts';
export { Refusal } from './refusal.ts';
export {
  type BySeat,
  bySeat,
  isSameSeat,
  partnerOf,
  type Seat,
  type SeatName,
  seatName,
  seatOf,
  turnOrder,
  WINGS,
  type Wing,
} from './seat.ts';
export { movesAfter, type TurnView } from './seen-turn.ts';
export {
  checkSetup,
  type Draft,
  type Setup,
  type SetupRefusal,
  type SetupTerms,
  setupArea,
  setupRows,
  setupSquares,
  setupWords,
  standing,
} from './setup.ts';
export { type Numbering, parseSetup, setupFrom } from './setup-text.ts';
export { type BySide, bySide, opposite, SIDES, type Side } from './side.ts';
export {
  COLUMNS,
  columnOf,
  distance,
  inRows,
  isLake,
  linesFrom,
  neighbours,
  rowOf,
  SQUARES,
  type Square,
  squareAt,
  squareName,
  squareNamed,
  squaresAlong,
  WIDTH,
} from './square.ts';
export { listed, plainText, quoted } from './typed-text.ts';
