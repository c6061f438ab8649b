import type { RULES as ENGLISH } from '../../rules/sentences.ts';

export const RULES: Readonly<Record<keyof typeof ENGLISH, string>> = {
  'rules.no_piece': 'Du har ingen brikke på {square}.',
  'rules.enemy_piece': 'Den brikken er motstanderens; flytt en av dine egne.',
  'rules.bomb_stays': 'Bomben din på {square} kan ikke flytte.',
  'rules.flag_stays': 'Flagget ditt på {square} kan ikke flytte.',
  'rules.no_passing': 'En brikke må forlate feltet sitt; du kan ikke melde pass.',
  'rules.diagonal': 'Brikker flytter vannrett eller loddrett, aldri på skrå.',
  'rules.lake_in_way': 'Dit kan du ikke flytte: en innsjø er i veien på {square}.',
  'rules.one_square': 'Din {piece} flytter ett felt om gangen; bare en speider kan gå lenger.',
  'rules.piece_in_way': 'Dit kan du ikke flytte: en brikke står i veien på {square}.',
  'rules.own_piece': 'Din egen brikke står på {square}.',
  'rules.two_squares':
    'En brikke kan ikke gå frem og tilbake mellom to felt mer enn {turns} trekk på rad. Velg et annet trekk.',
  'rules.more_squares': 'Du kan ikke fortsette en jakt ved å gjenta en stilling. Velg et annet trekk.',
  'rules.not_a_move': '{typed} er ikke et trekk. Oppgi to felt, som i a4-a5.',
  'rules.no_square': 'Feltet {square} finnes ikke; brettet går fra a1 til j10.',
  'rules.army_too_large': 'Det er ikke plass til denne hærens {pieces} brikker på {rows} rader.',
  'rules.quiet_limit': 'Grensen for trekk uten kamp må være et helt tall fra {least} til {most}.',
  'rules.one_row': 'Oppstillingen har 1 rad; dette partiet krever {wanted}, med fremste rad først.',
  'rules.row_count': 'Oppstillingen har {found} rader; dette partiet krever {wanted}, med fremste rad først.',
  'rules.row_of_one': 'rad {row} har 1 felt',
  'rules.row_length': 'rad {row} har {found} felt',
  'rules.uneven_rows': 'Hver rad må ha {wanted} felt, men {rows}. Skriv "." for et tomt felt.',
  'rules.wrong_army': 'Oppstillingen har {found}; hæren har {wanted}.',
  'rules.shut_in': 'Ingen brikke kan gjøre første trekk: bomber, flagg og innsjøer stenger alle inne.',
  'rules.two_numberings': 'Tallene passer både med marskalk = 10 og med marskalk = 1. Bruk bare tall eller bare navn.',
  'rules.not_a_rank':
    '{typed} i rad {row}, felt {place}, er ikke en grad. Skriv 1 til 10, S, B, F eller et navn som speider, og "." for et tomt felt.',
};
