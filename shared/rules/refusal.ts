/** Why something cannot be done: a stable code for programs and a sentence for people. It is returned, never thrown. */
export class Refusal<Code extends string = string> {
  readonly code: Code;
  /** In English. */
  readonly detail: string;
  /** The same sentence as a key and values. It is left out when a refusal is compared or written as JSON. */
  declare readonly reason?: { readonly key: string };

  constructor(code: Code, detail: string, reason?: { readonly key: string }) {
    this.code = code;
    this.detail = detail;
    Object.defineProperty(this, 'reason', { value: reason });
  }
}
