import { variantPhrase } from '../game/phrases.ts';
import type { LeaveWish } from '../leave/leave.ts';
import { type Theme, themeNamed } from '../themes/theme.ts';
import { formatInstant } from '../time/instant.ts';
import { type Phrase, phrase } from '../words/phrase.ts';
import { passedOn } from './render.ts';
import type { Deed, Setting } from './requests.ts';

/** A theme by two of its ranks: “marskal = 1, spejder = 9”. */
function themeName(themes: readonly Theme[], id: string): string {
  const { marshal, scout } = themeNamed(themes, id).ranks;
  return [marshal, scout].map(({ name, symbol }) => `${name} = ${symbol}`).join(', ');
}

function leavePhrase({ from, until, duration = 0 }: LeaveWish): Phrase {
  if (until === undefined) return phrase('deed.leave_for', { time: { span: duration } });
  const end = { time: formatInstant(until) };
  return from === undefined
    ? phrase('deed.leave_until', { until: end })
    : phrase('deed.leave_between', { from: { time: formatInstant(from) }, until: end });
}

/** What a deed will do, to follow “Reply yes to”. */
export function deedPhrase(deed: Deed, themes: readonly Theme[], league = ''): Phrase {
  switch (deed.type) {
    case 'move':
      return phrase('deed.move', { move: deed.move });
    case 'setup':
      return phrase('deed.setup', { rows: passedOn(deed.rows.join(' / ')) });
    case 'orders':
      return phrase('deed.orders', { orders: passedOn(deed.lines.join('; ')) });
    case 'say':
    case 'whisper':
    case 'dispute':
      return phrase(`deed.${deed.type}`, { text: passedOn(deed.text) });
    case 'leave':
      return leavePhrase(deed);
    case 'challenge':
      return phrase('deed.challenge', {
        opponent: deed.opponent,
        rated: String(deed.rated),
        variant: variantPhrase(deed.variant),
        time: { span: deed.perMove },
      });
    case 'join':
      return phrase('deed.enter', { kind: deed.kind, name: deed.name && passedOn(deed.name) });
    case 'climb':
      return phrase('deed.climb', { opponent: deed.opponent });
    case 'yes':
      return league ? phrase('deed.join', { league: passedOn(league) }) : phrase('deed.yes');
    case 'withdraw':
      return league ? phrase('deed.withdraw', { league: passedOn(league) }) : phrase('deed.leave_ladder');
    case 'name':
      return deed.name ? phrase('deed.name', { name: passedOn(deed.name) }) : phrase('deed.no_name');
    case 'language':
      return phrase('deed.language', { language: phrase(`language.${deed.language}`) });
    case 'time_zone':
      return phrase('deed.time_zone', { zone: deed.timeZone });
    case 'ranks':
      return phrase('deed.ranks', { theme: themeName(themes, deed.theme) });
    case 'digest':
      return phrase('deed.mail', { choice: deed.mail });
    default:
      return phrase(`deed.${deed.type}`);
  }
}

/** The receipt for a setting. */
export function settingPhrase(setting: Setting, themes: readonly Theme[]): Phrase {
  switch (setting.type) {
    case 'name':
      return setting.name ? phrase('done.name', { name: passedOn(setting.name) }) : phrase('done.no_name');
    case 'language':
      return phrase('done.language', { language: phrase(`language.${setting.language}`) });
    case 'time_zone':
      return phrase('done.time_zone', { zone: setting.timeZone });
    case 'ranks':
      return phrase('done.ranks', { theme: themeName(themes, setting.theme) });
    case 'digest':
      return phrase('done.mail', { choice: setting.mail });
  }
}
