import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MINUTE, parseDuration } from '../../../shared/time/duration.ts';
import { useWords } from '../state/words.ts';

const TICK_MS = 15_000;

/** The time, drawn again often enough for a clock that shows minutes. */
export function useNow(): number {
  const [, tick] = useState({});
  useEffect(() => {
    const timer = setInterval(() => tick({}), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

export function lengthOf(duration: string): { span: number } {
  return { span: parseDuration(duration) ?? 0 };
}

export function inMinutes(milliseconds: number): { span: number } {
  return { span: Math.max(1, Math.round(milliseconds / MINUTE)) * MINUTE };
}

export function TimeLeft({ deadline }: { deadline: string }): VNode {
  const { t, when } = useWords();
  const left = Date.parse(deadline) - useNow();
  return (
    <time dateTime={deadline} title={when(deadline)}>
      {left > 0 ? t('ui.time_left', { time: inMinutes(left) }) : t('ui.time_up')}
    </time>
  );
}
