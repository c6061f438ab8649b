import { DAY, HOUR, MINUTE, parseDuration } from '../time/duration.ts';

interface ShownPace {
  readonly variant: string;
  readonly clock: { readonly perMove?: string; readonly initial?: string; readonly increment?: string };
  readonly rated: boolean;
}

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).replaceAll('_', ' ');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function span(milliseconds: number): string {
  const minutes = Math.max(0, Math.round(milliseconds / MINUTE)) * MINUTE;
  const [days, hours] = [Math.floor(minutes / DAY), Math.floor((minutes % DAY) / HOUR)];
  if (days > 0) return hours > 0 ? `${counted(days, 'day')} ${hours} h` : counted(days, 'day');
  const rest = (minutes % HOUR) / MINUTE;
  return hours > 0 ? `${hours} h${rest > 0 ? ` ${rest} min` : ''}` : `${rest} min`;
}

export function length(duration: string | undefined): string {
  return span(parseDuration(duration ?? '') ?? 0);
}

export function termsInWords({ variant, clock, rated }: ShownPace): string {
  const time = clock.perMove
    ? `${length(clock.perMove)} a move`
    : `${length(clock.initial)} + ${length(clock.increment)}`;
  return `${capital(variant)}, ${time}${rated ? ', rated' : ''}`;
}
