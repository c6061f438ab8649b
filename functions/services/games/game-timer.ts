import { isOnLeave, reminderOf } from '../../../shared/game/clock.ts';
import { deadlineFor, type Game, nextDeadline } from '../../../shared/game/state.ts';
import { opposite, SIDES } from '../../../shared/rules/index.ts';
import type { Instant } from '../../../shared/time/instant.ts';
import type { Item } from '../../adapters/table/item.ts';
import type { Deps } from '../platform/deps.ts';
import { logKey } from '../platform/logs/log.ts';
import { queueIfDue } from '../platform/timers.ts';
import { GAME_LOG } from './game-log.ts';
import { tell } from './notices.ts';
import { keepTime } from './timekeeping.ts';

// One timer for each game serves its reminders and its deadline in turn. It only wakes the check: the log decides.

export const GAME_TIMER = 'clock';

function nextAlarm(game: Game, after: Instant): Instant | undefined {
  const reminders = SIDES.map((side) => reminderOf(game.seats[side].clock, game.terms));
  const alarms = [...reminders, nextDeadline(game)].flatMap((at) => (at !== null && at > after ? [at] : []));
  return alarms.length > 0 ? Math.min(...alarms) : undefined;
}

/** Sets the timer for a game's first alarm, even one that has passed: the job knows whether that is still owed. */
export async function setGameTimer(deps: Deps, game: Game): Promise<void> {
  const timer = {
    pk: logKey(GAME_LOG, game.id),
    sk: GAME_TIMER,
    value: game.id,
    version: game.seq,
    dueAt: nextAlarm(game, 0),
  };
  if (await deps.table.advance(timer)) await queueIfDue(deps, timer);
}

async function soundAlarms(deps: Deps, game: Game, now: Instant): Promise<void> {
  for (const side of SIDES) {
    const [deadline, reminder] = [deadlineFor(game, side), reminderOf(game.seats[side].clock, game.terms)];
    if (deadline === null || reminder === null || now < reminder) continue;
    if (now < deadline) {
      if (isOnLeave(game.seats[side].clock, now)) continue;
      await tell(deps, game, game.seats[side].player, 'game.reminder', { cause: side, at: reminder });
    } else if (game.position && game.terms.timeout === 'claim') {
      await tell(deps, game, game.seats[opposite(side)].player, 'game.claimable', { cause: deadline, at: deadline });
    }
  }
}

export async function runGameTimer(deps: Deps, timer: Item<string>): Promise<void> {
  // Read before the check, so that a deadline which passes during it is still ahead, and gets its own alarm.
  const now = deps.now();
  const game = await keepTime(deps, timer.value);
  if (game) await soundAlarms(deps, game, now);
  await deps.table.replace({ ...timer, dueAt: game ? nextAlarm(game, now) : undefined }, timer.version ?? 0);
}
