import type { VNode } from 'preact';
import { statusPhrase } from '../../../shared/game/phrases.ts';
import { SIDES } from '../../../shared/rules/index.ts';
import { termsInWords } from '../../../shared/text/words.ts';
import { inEnglish } from '../../../shared/words/say.ts';
import { api, at, call } from '../api.ts';
import { useTitle } from '../navigation.ts';
import { Loaded, useLoad } from '../ui/load.tsx';
import { when } from '../ui/times.ts';
import { type GameProps, MoreActions, Prompts } from './actions.tsx';
import { Play } from './play.tsx';
import { Seat } from './seat.tsx';
import { SetupEditor } from './setup-editor.tsx';

function BeforePlay({ view, onChange }: GameProps): VNode {
  return (
    <>
      {SIDES.map((side) => (
        <Seat key={side} view={view} side={side} />
      ))}
      {view.you && !view.result && <SetupEditor view={view} side={view.you} onSent={onChange} />}
      {view.you && <MoreActions view={view} onChange={onChange} />}
    </>
  );
}

export function GameScreen({ id }: { id: string }): VNode {
  const game = useLoad(() => call(api.GET('/v1/games/{id}', at(id))), id, 2000);
  useTitle(game.data && inEnglish(statusPhrase(game.data)));
  return (
    <Loaded from={game}>
      {(view) => (
        <>
          <div class="heading">
            <h1 aria-live="polite">{inEnglish(statusPhrase(view))}</h1>
            <span class="quiet">
              {termsInWords(view)}
              {view.paused && ', paused'}
              {view.league && (
                <>
                  , <a href={`/leagues/${view.league.id}`}>round {view.league.round} of a league</a>
                </>
              )}
              {view.cutoff && `, which ends ${when(view.cutoff)}`}
            </span>
          </div>
          <Prompts view={view} onChange={game.set} />
          {view.ply > 0 || view.status === 'playing' ? (
            <Play view={view} onChange={game.set} />
          ) : (
            <BeforePlay view={view} onChange={game.set} />
          )}
        </>
      )}
    </Loaded>
  );
}
