import type { RULES as ENGLISH } from '../../rules/sentences.ts';

export const RULES: Readonly<Record<keyof typeof ENGLISH, string>> = {
  'rules.no_piece': 'Du har ingen brik på {square}.',
  'rules.enemy_piece': 'Den brik er din modstanders; flyt en af dine egne.',
  'rules.bomb_stays': 'Din bombe på {square} kan ikke flytte.',
  'rules.flag_stays': 'Dit flag på {square} kan ikke flytte.',
  'rules.no_passing': 'En brik skal forlade sit felt; man kan ikke melde pas.',
  'rules.diagonal': 'Brikker flytter vandret eller lodret, aldrig på skrå.',
  'rules.lake_in_way': 'Der kan du ikke flytte hen: en sø er i vejen på {square}.',
  'rules.one_square': 'Din {piece} flytter ét felt ad gangen; kun en spejder kan gå længere.',
  'rules.piece_in_way': 'Der kan du ikke flytte hen: en brik står i vejen på {square}.',
  'rules.own_piece': 'Din egen brik står på {square}.',
  'rules.two_squares':
    'En brik må ikke gå frem og tilbage mellem to felter mere end {turns} træk i træk. Vælg et andet træk.',
  'rules.more_squares': 'Du må ikke fortsætte en jagt ved at gentage en stilling. Vælg et andet træk.',
  'rules.not_a_move': '{typed} er ikke et træk. Nævn to felter, som i a4-a5.',
  'rules.no_square': 'Feltet {square} findes ikke; brættet går fra a1 til j10.',
  'rules.army_too_large': 'Der er ikke plads til denne hærs {pieces} brikker i {rows} rækker.',
  'rules.quiet_limit': 'Grænsen for træk uden kamp skal være et helt tal fra {least} til {most}.',
  'rules.one_row': 'Opstillingen har 1 række; dette parti kræver {wanted}, med forreste række først.',
  'rules.row_count': 'Opstillingen har {found} rækker; dette parti kræver {wanted}, med forreste række først.',
  'rules.row_of_one': 'række {row} har 1 felt',
  'rules.row_length': 'række {row} har {found} felter',
  'rules.uneven_rows': 'Hver række skal have {wanted} felter, men {rows}. Skriv "." for et tomt felt.',
  'rules.wrong_army': 'Opstillingen har {found}; hæren har {wanted}.',
  'rules.shut_in': 'Ingen brik kan tage første træk: bomber, flag og søer lukker dem alle inde.',
  'rules.two_numberings': 'Tallene passer både med marskal = 10 og med marskal = 1. Brug kun tal eller kun navne.',
  'rules.not_a_rank':
    '{typed} i række {row}, felt {place}, er ikke en rang. Skriv 1 til 10, S, B, F eller et navn som spejder, og "." for et tomt felt.',
};
