import { vi } from 'vitest';
import { run } from '../../src/cli/program';

interface Outcome {
  code: number;
  out: string;
  err: string;
}

/** Runs `underworld` in this process, and collects what it prints. */
export async function underworld(...args: string[]): Promise<Outcome> {
  const printed = { out: '', err: '' };
  const collect = (stream: NodeJS.WriteStream, key: 'out' | 'err') =>
    vi.spyOn(stream, 'write').mockImplementation((text) => {
      printed[key] += String(text);
      return true;
    });
  const spies = [collect(process.stdout, 'out'), collect(process.stderr, 'err')];
  try {
    const code = await run(args);
    return { code, ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
