import { getConnInfo } from '@hono/node-server/conninfo';
import type { MiddlewareHandler } from 'hono';

/** Lets each client address through `count` times a window. The counts are dropped whole, so they cannot pile up. */
export function rateLimit(count: number, windowMs: number): MiddlewareHandler {
  const used = new Map<string | undefined, number>();
  let resetAt = 0;

  return async (context, next) => {
    const now = performance.now();
    if (now >= resetAt) {
      used.clear();
      resetAt = now + windowMs;
    }
    const { address } = getConnInfo(context).remote;
    const soFar = used.get(address) ?? 0;
    if (soFar >= count) {
      const seconds = Math.ceil((resetAt - now) / 1000);
      return context.text(`Too many requests: try again in ${seconds} s.`, 429, {
        'Retry-After': String(seconds),
      });
    }
    used.set(address, soFar + 1);
    await next();
  };
}
