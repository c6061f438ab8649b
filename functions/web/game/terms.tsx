import type { VNode } from 'preact';
import { termsPhrase } from '../../../shared/game/phrases.ts';
import { useWords } from '../state/words.ts';
import type { Summary } from './view.ts';

/** The variant, the clock, and every term that is not the default. */
export function Terms({ view }: { view: Summary }): VNode | null {
  const { t, say, when } = useWords();
  const { league, cutoff, paused, imported } = view;
  if (imported) return <p class="quiet">{t('play.imported')}</p>;
  return (
    <p class="quiet">
      {say(termsPhrase(view))}{' '}
      {league && <a href={`/leagues/${league.id}`}>{t('play.league_round', { round: league.round })}</a>}{' '}
      {cutoff && t('play.cutoff', { end: when(cutoff) })} {paused && t('play.paused')}
    </p>
  );
}
