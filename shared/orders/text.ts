import { type Refused, refuse } from '../refusals/index.ts';
import { plainText, quoted, RANKS } from '../rules/index.ts';
import type { TypedOrders } from './check.ts';
import type { Guard, Orders, Reply } from './orders.ts';

const SQUARE = '[a-j]\\d\\d?';
const MOVE = `${SQUARE} ?[-x] ?${SQUARE}`;
const PLAN = new RegExp(`^plan:?((?:[ ,;]+${MOVE})+)$`);
const MARCH = new RegExp(`^march:? (${SQUARE})(?: to |[ -])(${SQUARE})$`);
const GUARD = new RegExp(`^guard:? (${SQUARE}),? (?:with )?(${MOVE})$`);
const BRANCH = `if:? (${MOVE})(?: shows (?:a )?(${RANKS.join('|')}))?,? then (${MOVE})`;
const BRANCHES = new RegExp(`^${BRANCH}(?:[,;]? (?:and )?${BRANCH})*$`);

/** Adds one line of play to a tree, sharing the replies that it begins with. */
function graft(tree: readonly Reply[], [reply, ...rest]: readonly Reply[]): Reply[] {
  if (!reply) return [...tree];
  const shared = tree.find(
    (other) => other.if === reply.if && other.shows === reply.shows && other.play === reply.play,
  );
  const grown = { ...reply, replies: graft(shared?.replies ?? [], rest) };
  return shared ? tree.map((other) => (other === shared ? grown : other)) : [...tree, grown];
}

/** Orders as they are written in a mail or on the page, one on each line. */
export function ordersFromText(lines: readonly string[]): Omit<TypedOrders, 'afterPly'> | Refused {
  const orders: { plan: string[]; guards: Guard[]; replies: Reply[]; cautious: boolean; march?: TypedOrders['march'] } =
    { plan: [], guards: [], replies: [], cautious: false };
  for (const line of lines.map((each) => plainText(each).replace(/\s+/g, ' ').trim()).filter(Boolean)) {
    const [plan, march, guard] = [PLAN.exec(line), MARCH.exec(line), GUARD.exec(line)];
    if (plan && !orders.march) orders.plan.push(...(line.match(new RegExp(MOVE, 'g')) ?? []));
    else if (march && !orders.march) orders.march = { from: march[1] ?? '', to: march[2] ?? '' };
    else if (guard) orders.guards.push({ piece: guard[1] ?? '', play: guard[2] ?? '' });
    else if (line === 'cautious') orders.cautious = true;
    else if (BRANCHES.test(line)) {
      const branch = [...line.matchAll(new RegExp(BRANCH, 'g'))].map(([, move = '', shows, play = '']) => ({
        if: move,
        shows: RANKS.find((rank) => rank === shows),
        play,
      }));
      orders.replies = graft(orders.replies, branch);
    } else if (line !== 'cancel orders') {
      return refuse(
        'invalid_orders',
        `${quoted(line)} is no order here. Write “plan a4-a5 a5-a6”, then at most one “march a6 to b7”; “if e7-e6 then e4-e5”; “guard e4 with e4-e3”.`,
      );
    }
  }
  return orders;
}

function branches(replies: readonly Reply[]): string[] {
  return replies.flatMap((reply) => {
    const words = `if ${reply.if}${reply.shows ? ` shows ${reply.shows}` : ''} then ${reply.play}`;
    return reply.replies?.length ? branches(reply.replies).map((rest) => `${words}, ${rest}`) : [words];
  });
}

export function ordersAsText({ plan, replies, guards }: Pick<Orders, 'plan' | 'replies' | 'guards'>): string[] {
  return [
    ...(plan.length > 0 ? [`plan ${plan.join(' ')}`] : []),
    ...branches(replies),
    ...guards.map(({ piece, play }) => `guard ${piece} with ${play}`),
  ];
}
