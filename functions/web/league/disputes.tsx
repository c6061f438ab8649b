import type { VNode } from 'preact';
import type { Schemas } from '../../../shared/client/index.ts';
import { fetchView } from '../game/view.ts';
import { useKept } from '../state/access.ts';
import { api, at, call } from '../state/api.ts';
import { type Loading, useData } from '../state/cache.ts';
import type { Stored } from '../state/storage.ts';
import { useWords } from '../state/words.ts';
import { byId, List } from '../ui/layout.tsx';

export interface Dispute {
  readonly league: Schemas['LeagueSummary'];
  readonly game: string;
  readonly by: string;
  readonly reason: string;
  readonly at: string;
}

function useDismissed(): Stored<readonly string[]> {
  return useKept('disputes-dismissed');
}

function nameOf({ game, by }: Dispute): string {
  return `${game} ${by}`;
}

async function openDisputesOf(league: Schemas['LeagueSummary'], dismissed: readonly string[]): Promise<Dispute[]> {
  const { items } = await call(api.GET('/v1/leagues/{id}/disputes', at(league.id)));
  const disputes = items.map((item) => ({ ...item, league })).filter((dispute) => !dismissed.includes(nameOf(dispute)));
  const games = await Promise.all(disputes.map(({ game }) => fetchView(game)));
  return disputes.filter((dispute, place) => (games[place]?.finishedAt ?? '') < dispute.at);
}

/** A dispute waits for its organizer until its game has ended, or they have dismissed it on this device. */
export function useOpenDisputes(leagues: readonly Schemas['LeagueSummary'][]): Loading<Dispute[]> {
  const [dismissed = []] = useDismissed();
  const organized = leagues.filter(
    ({ you, status }) => you?.organizer && (status === 'running' || status === 'complete'),
  );
  const load = async (): Promise<Dispute[]> =>
    (await Promise.all(organized.map((league) => openDisputesOf(league, dismissed)))).flat();
  return useData(['leagues', 'disputes', dismissed.length, ...organized.map(byId)], load, { changes: 'live' });
}

export function DisputeList({ disputes }: { disputes: readonly Dispute[] }): VNode {
  const { t } = useWords();
  const [dismissed = [], dismiss] = useDismissed();
  return (
    <List items={disputes} keyOf={nameOf}>
      {(dispute) => (
        <>
          <a class="entry grows" href={`/leagues/${dispute.league.id}?tab=oversight`}>
            <span>
              <b>{dispute.league.name}</b>
              <span class="need">{t('org.called_by', { by: dispute.by })}</span>
              <small>{dispute.reason}</small>
            </span>
          </a>
          <button type="button" onClick={() => dismiss([...dismissed, nameOf(dispute)])}>
            {t('org.dismiss')}
          </button>
        </>
      )}
    </List>
  );
}
