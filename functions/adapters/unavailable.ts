/** Something outside has failed, and the same request may well succeed later. */
export class Unavailable extends Error {
  override readonly name = 'Unavailable';

  constructor(what: string, cause: unknown) {
    super(`${what} did not answer`, { cause });
  }
}
