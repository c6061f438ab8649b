declare module 'dynalite' {
  import type { Server } from 'node:http';

  export default function dynalite(options?: { path?: string; createTableMs?: number }): Server;
}

declare module 'dynalite/db/index.js' {
  export interface StoredTable {
    TableName: string;
    GlobalSecondaryIndexes: object[];
  }

  const internals: {
    getIndexActions(
      indexes: object[],
      before: null,
      item: object,
      table: StoredTable,
    ): { puts: { index: string; key: string; item: object }[] };
  };
  export default internals;
}
