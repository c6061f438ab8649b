import MiniSearch from 'minisearch';

interface Described {
  readonly description?: string;
}

interface Fields extends Described {
  readonly properties?: Readonly<Record<string, Fields>>;
}

/** As RapiDoc has read it, with every `$ref` filled in. */
export interface Operation extends Described {
  /** What follows the `#` in its address. */
  readonly elementId: string;
  readonly operationId: string;
  readonly summary: string;
  readonly method: string;
  readonly path: string;
  readonly parameters?: readonly (Described & { readonly name: string })[];
  readonly requestBody?: { readonly content: Readonly<Record<string, { readonly schema?: Fields }>> };
  readonly responses?: Readonly<Record<string, Described>>;
}

function textsOf({ description = '', properties = {} }: Fields = {}): string[] {
  return [description, ...Object.entries(properties).flatMap(([name, field]) => [name, ...textsOf(field)])];
}

/** What it is sent, and the codes with which it refuses. */
function detailsOf({ parameters = [], requestBody, responses = {} }: Operation): string {
  return [
    ...parameters.flatMap(({ name, description }) => [name, description]),
    ...Object.values(requestBody?.content ?? {}).flatMap(({ schema }) => textsOf(schema)),
    ...Object.values(responses).map(({ description }) => description),
  ].join(' ');
}

/** `legalMoves`, `legal-moves` and `legal moves` are the same two words. A real id in a path is none. */
function wordsIn(text: string): string[] {
  return text.replace(/(?<=\/)[a-z]*\d\w{2,}/g, '').match(/[A-Z]?[a-z\d]+|[A-Z]+(?![a-z])/g) ?? [];
}

/** Gives a search of these operations. It finds those that have all the words, the best first, and forgives a slip. */
export function searchOf(operations: readonly Operation[]): (typed: string) => Operation[] {
  const index = new MiniSearch({
    fields: ['title', 'description', 'details'],
    tokenize: wordsIn,
    searchOptions: { combineWith: 'AND', prefix: true, boost: { title: 10, description: 2 } },
  });
  index.addAll(
    operations.map((operation, id) => {
      const { summary, method, path, operationId, description } = operation;
      return { id, title: `${summary} ${method} ${path} ${operationId}`, description, details: detailsOf(operation) };
    }),
  );
  return (typed) => {
    const exact = index.search(typed);
    const found = exact.length > 0 ? exact : index.search(typed, { fuzzy: 0.34 });
    return found.flatMap(({ id }) => operations[id] ?? []);
  };
}
