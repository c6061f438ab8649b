import { type Chat, type ChatEvent, chatOff, type Said, SILENCE, say, switchFor } from '../../../shared/chat/chat.ts';
import type { View } from '../../../shared/game/shown.ts';
import { isRefused, type Refused, refuse } from '../../../shared/refusals/index.ts';
import { formatInstant, type Logged } from '../../../shared/time/instant.ts';
import { phrase } from '../../../shared/words/phrase.ts';
import { type Account, findAccount } from '../accounts/account.ts';
import { eitherBlocks } from '../accounts/blocking.ts';
import { type FetchedGame, GAME_LOG } from '../games/game-log.ts';
import { tell } from '../games/notices.ts';
import { seatedView } from '../games/reading.ts';
import type { Deps } from '../platform/deps.ts';
import { type Idempotency, idFor, keyReused } from '../platform/idempotency.ts';
import type { Checklist } from '../platform/logs/checklist.ts';
import { loadHead, type News, readEvents } from '../platform/logs/log.ts';
import { type Decided, giving, transact, transactFor } from '../platform/logs/transact.ts';
import { first, type Page, pageOf, type Stretch, where } from '../platform/paging.ts';
import { privateTo } from '../platform/signals.ts';
import { CHAT_LOG } from './chat-log.ts';
import { markUnread } from './unread.ts';

/** How far back a repeated message is looked for. */
const REPEATS_WITHIN = 100;

export interface Message {
  readonly seq: number;
  readonly at: string;
  readonly from: string;
  readonly text: string;
}

function show({ seq, at, from, text }: Logged<Said>): Message {
  return { seq, at: formatInstant(at), from, text };
}

async function* messagesAfter(deps: Deps, game: string, after: number): AsyncGenerator<Logged<Said>> {
  for await (const event of readEvents(deps.table, CHAT_LOG, game, { after }))
    if (event.type === 'said' && event.text) yield event;
}

export function messagesOf(deps: Deps, game: string, { after, limit }: Stretch): Promise<Page<Message>> {
  return pageOf(messagesAfter(deps, game, after), limit, ({ seq }) => String(seq), show);
}

export function messagesTo(
  deps: Deps,
  game: string,
  player: string,
  { after, limit }: Stretch,
): Promise<Page<Message>> {
  const received = where(messagesAfter(deps, game, after), ({ to }) => to === player);
  return pageOf(received, limit, ({ seq }) => String(seq), show);
}

/** The opponent, if both accounts let the two chat. */
async function listenerTo(deps: Deps, view: View, account: Account | null): Promise<Account | null> {
  const opponent = view.seats.find(({ side }) => side !== view.you)?.player;
  const other = opponent ? await findAccount(deps, opponent) : null;
  return other?.chat && account?.chat && !eitherBlocks(account, other) ? other : null;
}

export async function readChat(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
  stretch: Stretch,
): Promise<(Page<Message> & { readonly enabled: boolean; readonly open: boolean }) | Refused> {
  const view = seatedView(fetched, player);
  if (isRefused(view)) return view;
  const [head, page, listener] = await Promise.all([
    loadHead(deps.table, CHAT_LOG, view.id),
    messagesOf(deps, view.id, stretch),
    findAccount(deps, player).then((account) => listenerTo(deps, view, account)),
  ]);
  const { off } = head?.state ?? SILENCE;
  return { ...page, enabled: !off.includes(player), open: listener !== null && off.length === 0 };
}

export async function sendMessage(
  deps: Deps,
  fetched: FetchedGame,
  account: Account,
  text: string,
  idempotency?: Idempotency,
): Promise<Message | Refused> {
  const view = seatedView(fetched, account.handle);
  if (isRefused(view)) return view;
  if (view.seats.some(({ player }) => !player)) return refuse('not_started', phrase('chat.nobody_yet'));
  const other = await listenerTo(deps, view, account);
  if (!other) return chatOff();

  const said: Said = {
    type: 'said',
    id: idFor(account, 'message', idempotency),
    from: account.handle,
    to: other.handle,
    text,
  };
  const loaded = await loadHead(deps.table, CHAT_LOG, view.id);
  const recently = Math.max(0, (loaded?.seq ?? 0) - REPEATS_WITHIN);
  const decide = async (chat: Chat | null): Promise<Decided<ChatEvent, Logged<Said> | null> | Refused> => {
    const earlier =
      idempotency && (await first(where(messagesAfter(deps, view.id, recently), ({ id }) => id === said.id)));
    if (!earlier) return giving(null, say(chat ?? SILENCE, said));
    return earlier.text === text ? giving(earlier, []) : keyReused();
  };
  const done = await transactFor(deps, CHAT_LOG, view.id, decide, loaded);
  return isRefused(done) ? done : show(done.value ?? { ...said, seq: done.head.seq, at: done.head.at });
}

export async function switchChat(
  deps: Deps,
  fetched: FetchedGame,
  player: string,
  enabled: boolean,
): Promise<Refused | null> {
  const view = seatedView(fetched, player);
  if (isRefused(view)) return view;
  const loaded = await loadHead(deps.table, CHAT_LOG, view.id);
  if (!loaded && enabled) return null;
  const head = await transact(
    deps,
    CHAT_LOG,
    view.id,
    (chat) => switchFor(chat ?? SILENCE, loaded?.seq ?? 0, player, enabled),
    loaded,
  );
  if (isRefused(head)) return head;
  const hasFlipped = (head.state.off.length === 0) !== ((loaded?.state ?? SILENCE).off.length === 0);
  const other = hasFlipped && (await listenerTo(deps, view, await findAccount(deps, player)));
  if (other) await deps.announce([privateTo([other.handle], 'chat', view.id)]);
  return null;
}

export async function reactToChat(
  deps: Deps,
  { id, events }: News<Chat, ChatEvent>,
  checklist: Checklist,
): Promise<void> {
  const game = (await loadHead(deps.table, GAME_LOG, id))?.state;
  for (const event of events) {
    if (!game || event.type !== 'said') continue;
    const occasion = { cause: event.seq, at: event.at, more: { text: event.text, message: event.seq } };
    await checklist.each(event.seq, 'tell', [event.to], async (player) => {
      await markUnread(deps, player, { game: id, seq: event.seq });
      await tell(deps, game, player, 'game.chat', occasion);
    });
  }
}
