/** Runs a task once at a time. Calls that come meanwhile make it run once more. */
export function latestOnly(task: () => Promise<void>): () => void {
  let state: 'idle' | 'running' | 'again' = 'idle';
  async function run(): Promise<void> {
    try {
      do {
        state = 'running';
        await task();
      } while ((state as string) === 'again');
    } finally {
      state = 'idle';
    }
  }
  return () => {
    if (state === 'idle') void run();
    else state = 'again';
  };
}
