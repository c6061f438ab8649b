/** Where the signing keys are kept, as the JSON that `parseKeyring` reads. */
export interface KeyStore {
  read(): Promise<string>;
  write(json: string): Promise<void>;
}
