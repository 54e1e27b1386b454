import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { startProgress } from '../../src/cli/progress';
import type { Job } from './jobs';

/** Does the jobs in their order, one process to a core. */
export async function onEveryCore(jobs: readonly Job[]): Promise<unknown[]> {
  const results: unknown[] = [];
  const progress = startProgress(`Playing ${jobs.length} games`, jobs.length);
  let [taken, done] = [0, 0];

  async function keepBusy(): Promise<void> {
    const worker = fork(new URL('worker.ts', import.meta.url));
    while (taken < jobs.length) {
      const index = taken++;
      results[index] = await new Promise((resolve, reject) => {
        worker
          .removeAllListeners('exit')
          .once('exit', () => reject(new Error(`${JSON.stringify(jobs[index])} failed`)));
        worker.once('message', resolve).send(jobs[index]);
      });
      progress.update(++done);
    }
    worker.removeAllListeners('exit').disconnect();
  }

  await Promise.all(Array.from({ length: availableParallelism() }, keepBusy));
  progress.stop();
  return results;
}
