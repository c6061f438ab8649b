/**
 * Sits between the SDK and the network. It records each attempt, and lets a test break some: `fault` returns
 * 'refuse' for a call that never arrives, 'lose' for one whose answer is lost, or a promise that holds the call back.
 */
export function watchStore(table) {
  const store = {
    calls: [],
    fault: null,
    /** False makes faults of a kind that the SDK does not try again. */
    retryable: true,
    reset() {
      store.calls = [];
      store.fault = null;
    },
  };
  const brokenConnection = () => Object.assign(new Error('socket hang up'), store.retryable && { code: 'ECONNRESET' });
  table.client.middlewareStack.add(
    (next, { commandName }) =>
      async (args) => {
        const call = { name: commandName.replace('Command', ''), input: args.input, sentAt: performance.now() };
        store.calls.push(call);
        const fault = await store.fault?.(call);
        if (fault === 'refuse') throw brokenConnection();
        const answer = await next(args);
        if (fault === 'lose') throw brokenConnection();
        Object.assign(call, { output: answer.output, answeredAt: performance.now() });
        return answer;
      },
    { step: 'deserialize', priority: 'high' },
  );
  return store;
}

export const isCommit = ({ name, input }) => name === 'PutItem' && input.Item.sk.S.startsWith('commit#');

/** A fault that strikes only the first `times` calls that match. */
export function failing(matches, fault, times = Number.POSITIVE_INFINITY) {
  let left = times;
  return (call) => (matches(call) && left-- > 0 ? fault : undefined);
}

/** Holds back the next call that matches, until `release` is called. */
export function holdBack(store, matches) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const reached = new Promise((resolve) => {
    store.fault = (call) => {
      if (!matches(call)) return undefined;
      store.fault = null;
      resolve();
      return released;
    };
  });
  return { reached, release: () => release() };
}
