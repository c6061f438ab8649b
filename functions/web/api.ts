import { createClient, type FieldpostClient } from '../../shared/client/index.ts';

const TOKEN = 'fieldpost.token';
const NO_CONNECTION = 'Fieldpost cannot be reached. Check your connection.';

/** A request that did not succeed, with words fit to show. */
export class Failure extends Error {
  /** 0 if there was no answer. */
  readonly status: number;

  constructor(detail: string, status: number) {
    super(detail);
    this.status = status;
  }

  get isPassing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function storedToken(): string | null {
  return localStorage.getItem(TOKEN);
}

export function storeToken(token: string | null): void {
  if (token) localStorage.setItem(TOKEN, token);
  else localStorage.removeItem(TOKEN);
}

/** A link from a mail brings a token for one game, after the `#`, which browsers send to no server. */
export function adoptTokenFromLink(): void {
  const [game, token] = [/^\/games\/(\w+)/.exec(location.pathname)?.[1], /^#token=(.+)/.exec(location.hash)?.[1]];
  if (!game || !token) return;
  sessionStorage.setItem(`${TOKEN}.${game}`, token);
  history.replaceState(null, '', location.pathname);
}

function tokenForGame(game: string | undefined): string | null {
  return game ? sessionStorage.getItem(`${TOKEN}.${game}`) : null;
}

export const api: FieldpostClient = createClient(location.origin);

api.use({
  onRequest({ request }) {
    const token = tokenForGame(/\/v1\/games\/(\w+)/.exec(request.url)?.[1]) ?? storedToken();
    if (token && !request.headers.has('authorization')) request.headers.set('authorization', `Bearer ${token}`);
  },
});

interface Answer<Data> {
  readonly data?: Data;
  readonly error?: { readonly detail?: string };
  readonly response: Response;
}

/** The JSON of an answer, or else a `Failure`. */
export async function call<Data>(request: Promise<Answer<Data>>): Promise<Exclude<Data, string>> {
  const { data, error, response } = await request.catch(() => Promise.reject(new Failure(NO_CONNECTION, 0)));
  if (!response.ok) throw new Failure(error?.detail ?? NO_CONNECTION, response.status);
  return data as Exclude<Data, string>;
}

/** Every item of a list, through all its pages. */
export async function all<Item>(
  page: (cursor?: string) => Promise<Answer<{ items: Item[]; next: string | null }>>,
): Promise<Item[]> {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const answer = await call(page(cursor));
    items.push(...answer.items);
    cursor = answer.next ?? undefined;
  } while (cursor);
  return items;
}

/** The parameters of a route under a game or a league. */
export function at(id: string): { params: { path: { id: string } } } {
  return { params: { path: { id } } };
}

/** The options of a request whose body is a file, sent as its bytes. */
export function upload(file: FormDataEntryValue | null): {
  body: string;
  bodySerializer: () => FormDataEntryValue | null;
  headers: Record<string, string>;
} {
  return { body: '', bodySerializer: () => file, headers: { 'content-type': 'application/octet-stream' } };
}

export function wordsFor(error: unknown): string {
  return error instanceof Error ? error.message : 'Something went wrong.';
}
