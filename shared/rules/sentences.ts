/** The English of every refusal that the rules give. It lives here because the rules import nothing. */
export const RULES = {
  'rules.no_piece': 'You have no piece on {square}.',
  'rules.enemy_piece': "That piece is your opponent's; move one of your own.",
  'rules.bomb_stays': 'Your bomb on {square} cannot move.',
  'rules.flag_stays': 'Your flag on {square} cannot move.',
  'rules.no_passing': 'A piece must leave its square; there is no passing.',
  'rules.diagonal': 'Pieces move along a row or a column, never diagonally.',
  'rules.lake_in_way': 'You cannot go there: a lake is in the way at {square}.',
  'rules.one_square': 'Your {piece} moves one square at a time; only a scout goes further.',
  'rules.piece_in_way': 'You cannot go there: a piece is in the way at {square}.',
  'rules.own_piece': 'Your own piece stands on {square}.',
  'rules.two_squares':
    'A piece may not go back and forth between two squares on more than {turns} turns in a row. Make another move.',
  'rules.more_squares': 'You may not keep up a chase by repeating a position. Make another move.',
  'rules.not_a_move': '{typed} is not a move. Name two squares, as in a4-a5.',
  'rules.no_square': 'There is no square {square}; the board runs from a1 to j10.',
  'rules.army_too_large': 'The {pieces} pieces of this army do not fit in {rows} rows.',
  'rules.quiet_limit': 'The limit on moves without a battle must be a whole number from {least} to {most}.',
  'rules.one_row': 'The setup has 1 row; this game needs {wanted}, front row first.',
  'rules.row_count': 'The setup has {found} rows; this game needs {wanted}, front row first.',
  'rules.row_of_one': 'row {row} has 1 square',
  'rules.row_length': 'row {row} has {found} squares',
  'rules.uneven_rows': 'Each row needs {wanted} squares, but {rows}. Write "." for an empty square.',
  'rules.wrong_army': 'The setup has {found}; the army has {wanted}.',
  'rules.shut_in': 'No piece could make a first move: bombs, the flag and the lakes shut them all in.',
  'rules.two_numberings':
    'The numbers fit both with marshal = 10 and with marshal = 1. Use only numbers, or only names.',
  'rules.not_a_rank':
    '{typed} in row {row}, square {place}, is not a rank. Write 1 to 10, S, B, F or a name such as scout, and "." for an empty square.',
} as const;
