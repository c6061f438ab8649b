import { type Refused, refuse } from '../refusals/index.ts';
import { plainText, quoted, RANKS } from '../rules/index.ts';
import { HOUR, MINUTE, parseDuration } from '../time/duration.ts';
import { TOO_MANY_REPLIES, type TypedOrders } from './check.ts';
import { type Guard, ORDER_LIMITS, type Orders, type Reply } from './orders.ts';

const SQUARE = '[a-j]\\d\\d?';
const MOVE = `${SQUARE} ?[-x] ?${SQUARE}`;
const PLAN = new RegExp(`^plan:?((?:[ ,;]+${MOVE})+)$`);
const MARCH = new RegExp(`^march:? (${SQUARE})(?: to |[ -])(${SQUARE})$`);
const GUARD = new RegExp(`^guard:? (${SQUARE}),? (?:with )?(${MOVE})$`);
const BRANCH = `if:? (${MOVE})(?: shows (?:an? |en )?(${RANKS.join('|')}))?,? then (${MOVE})`;
const BRANCHES = new RegExp(`^${BRANCH}(?:[,;]? (?:and )?${BRANCH})*$`);
const DELAY = /^delay:? (\d{1,3}) ?(h|hours?|m|min|minutes?)$/;

interface Draft {
  plan: string[];
  guards: Guard[];
  replies: Reply[];
  cautious: boolean;
  delay?: number;
  march?: TypedOrders['march'];
}

/** Adds one line of play to a tree, sharing the replies that it begins with. */
function graft(tree: readonly Reply[], [reply, ...rest]: readonly Reply[]): Reply[] {
  if (!reply) return [...tree];
  const shared = tree.find(
    (other) => other.if === reply.if && other.shows === reply.shows && other.play === reply.play,
  );
  const grown = { ...reply, replies: graft(shared?.replies ?? [], rest) };
  return shared ? tree.map((other) => (other === shared ? grown : other)) : [...tree, grown];
}

function sizeOf(tree: readonly Reply[]): number {
  return tree.reduce((size, { replies = [] }) => size + 1 + sizeOf(replies), 0);
}

/** Orders as they are written in a mail or on the page, one on each line. */
export function ordersFromText(lines: readonly string[]): Omit<TypedOrders, 'afterPly'> | Refused {
  const orders: Draft = { plan: [], guards: [], replies: [], cautious: false };
  for (const line of lines.map((each) => plainText(each).replace(/\s+/g, ' ').trim()).filter(Boolean)) {
    const [, from, to] = MARCH.exec(line) ?? [];
    const [, piece, play] = GUARD.exec(line) ?? [];
    const delay = DELAY.exec(line);
    if (PLAN.test(line) && !orders.march) orders.plan.push(...(line.match(new RegExp(MOVE, 'g')) ?? []));
    else if (from && to && !orders.march) orders.march = { from, to };
    else if (piece && play) orders.guards.push({ piece, play });
    else if (/^(be )?cautious$/.test(line)) orders.cautious = true;
    else if (delay) orders.delay = Number(delay[1]) * (delay[2]?.startsWith('h') ? HOUR : MINUTE);
    else if (BRANCHES.test(line)) {
      const branch = [...line.matchAll(new RegExp(BRANCH, 'g'))].map(([, move = '', shows, play = '']) => ({
        if: move,
        shows: RANKS.find((rank) => rank === shows),
        play,
      }));
      if (branch.length > ORDER_LIMITS.depth) return refuse('invalid_orders', TOO_MANY_REPLIES);
      orders.replies = graft(orders.replies, branch);
      if (sizeOf(orders.replies) > ORDER_LIMITS.replies) return refuse('invalid_orders', TOO_MANY_REPLIES);
    } else {
      return refuse(
        'invalid_orders',
        `${quoted(line)} is no order here. Write “plan a4-a5 a5-a6”, then at most one “march a6 to b7”; “if e7-e6 then e4-e5”; “if e5xe4 shows scout then d4-e4”; “guard e4 with e4-e3”; “cautious”; “delay 2h”.`,
      );
    }
  }
  const isEmpty = !orders.march && orders.plan.length + orders.guards.length + orders.replies.length === 0;
  return isEmpty ? refuse('invalid_orders', 'New orders replace the old, so send the moves too.') : orders;
}

function branches(replies: readonly Reply[]): string[] {
  return replies.flatMap((reply) => {
    const words = `if ${reply.if}${reply.shows ? ` shows ${reply.shows}` : ''} then ${reply.play}`;
    return reply.replies?.length ? branches(reply.replies).map((rest) => `${words}, ${rest}`) : [words];
  });
}

export function ordersAsText({
  plan,
  replies,
  guards,
  cautious,
  delay,
}: Omit<Orders, 'afterPly' | 'delay'> & { readonly delay: string }): string[] {
  const minutes = Math.ceil((parseDuration(delay) ?? 0) / MINUTE);
  return [
    ...(plan.length > 0 ? [`plan ${plan.join(' ')}`] : []),
    ...branches(replies),
    ...guards.map(({ piece, play }) => `guard ${piece} with ${play}`),
    ...(cautious ? ['cautious'] : []),
    ...(minutes > 0 ? [`delay ${minutes % 60 === 0 ? `${minutes / 60}h` : `${minutes}m`}`] : []),
  ];
}
