import type { Instant, Timed } from '../time/instant.ts';
import type { Created, Invitation, LeagueEvent, Outcome, Placing, Ruled, Ruling } from './events.ts';
import {
  countNoShows,
  type Entrant,
  entrantOf,
  gameWithId,
  type League,
  type Scheduled,
  untalliedGames,
  withPending,
} from './state.ts';

const RULINGS_REMEMBERED = 50;

type Of<Type> = Timed<Extract<LeagueEvent, { type: Type }>>;

export function evolveLeague(league: League | null, event: Timed<LeagueEvent>): League {
  if (event.type === 'created') return create(event);
  if (!league) throw new RangeError(`A league's log cannot begin with ${event.type}`);
  return apply({ ...league, seq: league.seq + 1, unasked: unaskedAfter(league, event) }, event);
}

function unaskedAfter({ unasked, organizers }: League, event: LeagueEvent): League['unasked'] {
  const actor = event.type === 'joined' ? event.player : 'by' in event ? event.by : undefined;
  const others = unasked?.filter(({ player }) => player !== actor && organizers.includes(player));
  if (event.type !== 'ruled' || !event.unasked || !('player' in event.ruling)) return others;
  return [...(others ?? []), { player: event.ruling.player, by: event.by }];
}

function create({ id, secret, settings, organizers, unasked, season, previous, request, at }: Timed<Created>): League {
  return {
    ...{ id, secret, settings, organizers, unasked, season, request, previous: previous ?? null, next: null, seq: 1 },
    ...{
      status: 'open',
      ending: null,
      createdAt: at,
      startedAt: null,
      pausedAt: null,
      roundEndsAt: null,
      timeUp: false,
    },
    ...{ invitations: [], uploads: [], entrants: [], disputes: [], recentRulings: [] },
    ...{ round: 0, calledRound: 0, pairings: [], games: 0, tallied: 0, draft: null },
  };
}

function apply(league: League, event: Timed<Exclude<LeagueEvent, Created>>): League {
  switch (event.type) {
    case 'invited':
      return {
        ...invite(league, event.invitations),
        uploads: [...league.uploads, ...(event.upload ? [event.upload] : [])],
      };
    case 'joined':
      return join({ ...league, draft: draftAfterEntry(league) }, event);
    case 'left':
      return withdraw(countDeparture(league, event), event.player);
    case 'removed':
      return event.players.reduce(withdraw, league);
    case 'postponed':
      return event.season
        ? { ...league, settings: { ...league.settings, endsAt: event.until } }
        : { ...league, roundEndsAt: event.until };
    case 'started': {
      const byPlayer = new Map(league.entrants.map((entrant) => [entrant.player, entrant]));
      const seeded = event.seeding.flatMap(({ player, division }, place) => {
        const entrant = byPlayer.get(player);
        return entrant ? [{ ...entrant, division, seed: place + 1 }] : [];
      });
      const entrants = [
        ...seeded,
        ...league.entrants
          .filter(({ status }) => status !== 'active')
          .map((barred) => ({ ...barred, late: true as const })),
      ];
      return { ...league, status: 'running', startedAt: event.at, entrants };
    }
    case 'paired':
      return schedule(league, event);
    case 'tallied':
      return tally(league, event.outcomes, event.withdrawn);
    case 'time_called':
      return { ...league, roundEndsAt: null, calledRound: league.round, timeUp: league.timeUp || event.season };
    case 'completed':
      return { ...league, status: 'complete', ending: event.ending, draft: null };
    case 'disputed': {
      const { game, by, reason, at } = event;
      return { ...league, disputes: [...league.disputes, { game, by, reason, at }] };
    }
    case 'continued':
      return { ...league, next: event.next };
    case 'ruled': {
      const recentRulings = [...league.recentRulings, ...(event.repeat ? [event.repeat] : [])].slice(
        -RULINGS_REMEMBERED,
      );
      return rule(settle({ ...league, recentRulings }, event), event.ruling, event.at);
    }
  }
}

function withEntrant(league: League, player: string, changes: Partial<Entrant>): League {
  return { ...league, entrants: league.entrants.map((one) => (one.player === player ? { ...one, ...changes } : one)) };
}

function placedBy(entrant: Entrant, placing: Placing = {}): Entrant {
  const { seed = entrant.seed, rating = entrant.rating, division = entrant.division, team = entrant.team } = placing;
  return { ...entrant, seed, rating, division, team };
}

/** A knockout's first round, as its organizer drew it, is for the field that there was. */
function draftAfterEntry({ settings, status, draft }: League): League['draft'] {
  return settings.format === 'knockout' && status === 'open' ? null : draft;
}

function invite(league: League, invitations: readonly Invitation[]): League {
  const byRef = new Map(league.invitations.map((invitation) => [invitation.ref, invitation]));
  for (const invitation of invitations)
    byRef.set(invitation.ref, { ...invitation, holder: byRef.get(invitation.ref)?.holder });
  const byPlayer = new Map(league.status === 'open' ? invitations.map((one) => [one.player, one]) : []);
  const entrants = league.entrants.map((entrant) => placedBy(entrant, byPlayer.get(entrant.player)));
  return { ...league, invitations: [...byRef.values()], entrants };
}

function join(league: League, { player, ref, team, rating }: Of<'joined'>): League {
  const invitation = league.invitations.find((other) => other.ref === ref);
  const invitations = league.invitations.map((other) => (other === invitation ? { ...other, holder: player } : other));
  const known = entrantOf(league, player);
  if (known) {
    const placed = placedBy(known, league.status === 'open' ? invitation : { team: invitation?.team });
    return withEntrant({ ...league, invitations }, player, {
      ...placed,
      status: 'active',
      noShows: known.status === 'active' ? known.noShows : 0,
    });
  }
  const placed = {
    rating: invitation?.rating ?? rating,
    team: invitation?.team ?? team,
    division: invitation?.division,
  };
  const entrant: Entrant = { player, status: 'active', noShows: 0, seed: invitation?.seed, ...placed };
  const lateness = {
    late: true,
    seed: league.entrants.length + 1,
    division: placed.division ?? league.settings.divisions.length,
  } as const;
  return {
    ...league,
    invitations,
    entrants: [...league.entrants, league.status === 'open' ? entrant : { ...entrant, ...lateness }],
  };
}

function countDeparture(league: League, { player, departure: count }: Of<'left'>): League {
  if (count === undefined) return league;
  return {
    ...league,
    departures: [...(league.departures ?? []).filter((one) => one.player !== player), { player, count }],
  };
}

/** The games have ended so already. The table shows it at once, without waiting for their results to come in. */
function settle(league: League, { ruling, settles }: Ruled): League {
  if (!settles) return league;
  const settled = (game: Scheduled): Scheduled => {
    if (ruling.type === 'adjudicate')
      return {
        ...game,
        adjudicated: true,
        outcome: { winner: ruling.winner, reason: 'adjudication', forfeit: ruling.forfeit },
      };
    const winner = 'player' in ruling && ruling.player === game.red ? 'blue' : 'red';
    return { ...game, outcome: { winner, reason: 'adjudication', forfeit: true } };
  };
  const isSettled = ({ number, outcome }: Scheduled): boolean =>
    !outcome && number !== undefined && settles.includes(number);
  return { ...league, pairings: league.pairings.map((game) => (isSettled(game) ? settled(game) : game)) };
}

/** Before the start nothing is left of an entry; after it, the record stays. */
function withdraw(league: League, player: string): League {
  if (league.status !== 'open') return withEntrant(league, player, { status: 'withdrawn' });
  return {
    ...league,
    entrants: league.entrants.filter((entrant) => entrant.player !== player),
    draft: draftAfterEntry(league),
  };
}

function schedule(league: League, { round, pairings, endsAt }: Of<'paired'>): League {
  let { games } = league;
  const added = pairings.map((pairing) => ({
    ...pairing,
    seq: league.seq,
    number: pairing.blue && !pairing.outcome ? games++ : undefined,
  }));
  return { ...league, round, games, pairings: [...league.pairings, ...added], roundEndsAt: endsAt, draft: null };
}

function tally(league: League, outcomes: readonly Outcome[], withdrawn: readonly string[]): League {
  const played = withPending(league, new Map(outcomes.map((outcome, place) => [league.tallied + place, outcome])));
  const entrants = countNoShows(league.entrants, untalliedGames(played)).map((entrant) =>
    withdrawn.includes(entrant.player) ? { ...entrant, status: 'withdrawn' as const } : entrant,
  );
  return { ...played, entrants, tallied: league.games, roundEndsAt: null };
}

function rule(league: League, ruling: Ruling, at: Instant): League {
  switch (ruling.type) {
    case 'add_organizer':
      return { ...league, organizers: [...league.organizers, ruling.player] };
    case 'remove_organizer':
      return { ...league, organizers: league.organizers.filter((player) => player !== ruling.player) };
    case 'invite': {
      const { type, ...invitation } = ruling;
      const earlier = league.invitations.find(({ player }) => player === ruling.player);
      return invite(league, [{ ...earlier, ...invitation, ref: earlier?.ref ?? `@${ruling.player}` }]);
    }
    case 'place': {
      const { type, player, ...placing } = ruling;
      return withEntrant(league, player, placing);
    }
    case 'withdraw':
      return withdraw(league, ruling.player);
    case 'disqualify':
      return withEntrant(league, ruling.player, { status: 'disqualified' });
    case 'pair':
      return { ...league, draft: ruling.fixtures.length > 0 ? ruling.fixtures : null };
    case 'pause':
      return { ...league, pausedAt: at };
    case 'resume':
      return {
        ...league,
        pausedAt: null,
        roundEndsAt: league.roundEndsAt && league.roundEndsAt + at - (league.pausedAt ?? at),
      };
    case 'add_time':
      return ruling.game
        ? league
        : { ...league, roundEndsAt: league.roundEndsAt && league.roundEndsAt + ruling.amount };
    case 'correct': {
      const game = gameWithId(league, ruling.game);
      const outcome = { winner: ruling.winner, reason: 'adjudication', forfeit: ruling.forfeit };
      return {
        ...league,
        pairings: league.pairings.map((one) => (one === game ? { ...one, outcome, corrected: true } : one)),
      };
    }
    case 'close':
      return { ...league, status: 'closed' };
    default:
      return league;
  }
}
