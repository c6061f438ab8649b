import { useRef, useState } from 'preact/hooks';

export interface Work {
  readonly isBusy: boolean;
  readonly isDone: boolean;
  readonly error: unknown;
  /** Does nothing while an earlier run is still going, which is what makes a double tap harmless. */
  run(work: () => unknown): Promise<void>;
  reset(): void;
}

export function useWork(): Work {
  const [state, setState] = useState<{ isBusy?: boolean; isDone?: boolean; error?: unknown }>({});
  const isRunning = useRef(false);
  async function run(work: () => unknown): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    try {
      // Work gives false when the player has thought better of it.
      setState({ isDone: (await work()) !== false });
    } catch (error) {
      setState({ error });
    }
    isRunning.current = false;
  }
  const { isBusy = false, isDone = false, error } = state;
  return { isBusy, isDone, error, run, reset: () => setState({}) };
}
