import { span } from '../../../shared/text/words.ts';

export function timeLeft(deadline: string): string {
  return `${span(Date.parse(deadline) - Date.now())} left`;
}

export function when(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function day(time: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
}
