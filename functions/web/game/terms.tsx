import type { VNode } from 'preact';
import { termsPhrase, variantPhrase } from '#shared/game/phrases.ts';
import { divisionOfGame } from '#shared/league/round-size.ts';
import type { Side } from '#shared/rules/side.ts';
import { outcomeOf, roundName, useLeague, useTies } from '../league/league.ts';
import { offerPhrase } from '../lobby/game-length.ts';
import { useAnswer } from '../state/answers.ts';
import { useWords } from '../state/words.ts';
import type { Summary } from './view.ts';

/** Whoever has left a club keeps their game, but may no longer see its ladder. */
function LadderLink({ id }: { id: string }): VNode {
  const { t } = useWords();
  const ladder = useAnswer('/v1/ladders/{id}', { id }).data?.name;
  return <a href={`/ladders/${id}`}>{ladder ? t('game.on_ladder', { ladder }) : t('play.on_ladder')}</a>;
}

function LeagueLink({ game, id, round }: { game: string; id: string; round: number }): VNode {
  const words = useWords();
  const league = useLeague(id, 'quiet').data;
  const ties = useTies(id, league?.format === 'knockout').data ?? [];
  const division = divisionOfGame(ties, game);
  return (
    <a href={`/leagues/${id}`}>
      {league ? `${league.name}: ${roundName(words, ties, round, division)}.` : words.t('play.league_round', { round })}
    </a>
  );
}

/** The variant, the clock, and every term that is not the default. */
export function Terms({ view }: { view: Summary }): VNode | null {
  const words = useWords();
  const { t, say, when } = words;
  const playerOf = (side: Side): string | null => view.seats.find((seat) => seat.side === side)?.player ?? null;
  const { league, ladder, correction, cutoff, paused, held, imported } = view;
  if (imported)
    return (
      <p class="quiet">
        {[t('play.imported'), say(variantPhrase(view.variant)), view.fileName ?? []].flat().join(' · ')}
      </p>
    );
  return (
    <p class="quiet">
      {say(view.status === 'open' ? offerPhrase(view) : termsPhrase(view))}{' '}
      {league && <LeagueLink game={view.id} {...league} />} {ladder && <LadderLink id={ladder} />}
      {correction && (
        <b class="text">
          {t('play.corrected', {
            outcome: outcomeOf(words, correction, { red: playerOf('red'), blue: playerOf('blue') }),
          })}{' '}
          {correction.reason && t('news.reason', { text: correction.reason })}
        </b>
      )}{' '}
      {cutoff && t('play.cutoff', { end: when(cutoff) })} {paused && t(held ? 'play.held' : 'play.paused')}
    </p>
  );
}
