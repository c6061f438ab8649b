/** Why something cannot be done: a stable code for programs and a sentence for people. It is returned, never thrown. */
export class Refusal<Code extends string = string> {
  readonly code: Code;
  readonly detail: string;

  constructor(code: Code, detail: string) {
    this.code = code;
    this.detail = detail;
  }
}
