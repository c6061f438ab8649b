import { pathToFileURL } from 'node:url';

// What Lambda does for a handler: import it once, then call it with each event.
const [entry, name] = process.argv.slice(2);
const loaded = import(pathToFileURL(entry).href);

process.on('message', async (event) => {
  try {
    const context = { awsRequestId: crypto.randomUUID(), getRemainingTimeInMillis: () => 30_000 };
    process.send({ result: await (await loaded)[name](event, context) });
  } catch (error) {
    process.send({ error: String(error.stack) });
  }
});
