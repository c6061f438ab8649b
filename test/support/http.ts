import { request } from 'node:http';

/** As much of `fetch` as the tests use, over `node:http`. The real one took a seventh of their time. */
export function plainFetch(url, { method = 'GET', headers = {}, body = undefined } = {}) {
  return new Promise((resolve, reject) => {
    const failed = (cause) => reject(new TypeError('The request failed', { cause }));
    const length = body !== undefined && { 'content-length': Buffer.byteLength(body) };
    request(url, { method, headers: { ...length, ...headers } }, (answer) => {
      const chunks = [];
      const text = async () => new TextDecoder().decode(Buffer.concat(chunks));
      const arrayBuffer = async () => Buffer.concat(chunks);
      answer.on('data', (chunk) => chunks.push(chunk)).on('error', failed);
      answer.on('end', () =>
        resolve({ status: answer.statusCode, headers: new Headers(answer.headers), text, arrayBuffer }),
      );
    })
      .on('error', failed)
      .end(body);
  });
}
