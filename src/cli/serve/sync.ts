import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { openAccounts, sha256 } from './accounts';
import { rateLimit } from './rate';

export interface SyncLimits {
  accounts: number;
  saveBytes: number;
  /** For each client address. */
  requestsPerMinute: number;
  newAccountsPerHour: number;
}

export const SYNC_LIMITS: SyncLimits = {
  accounts: 100,
  saveBytes: 2 * 1024 * 1024,
  requestsPerMinute: 120,
  newAccountsPerHour: 10,
};

const NO_ACCOUNT = 'No account has this secret.';

const etagOf = (bytes: Uint8Array): string => `"${sha256(bytes).slice(0, 32)}"`;

/** One file an account, read by GET and replaced by conditional PUT. The server never looks inside it. */
export async function syncRoutes(folder: string, limits: SyncLimits): Promise<Hono> {
  const accounts = await openAccounts(folder, limits.accounts);
  const app = new Hono<{ Variables: { secret: string } }>();

  // The secret travels in a header and never in a cookie, so a page on any host may be allowed to ask.
  app.use(
    cors({ allowMethods: ['GET', 'PUT', 'POST'], exposeHeaders: ['ETag', 'Retry-After'], maxAge: 600 }),
  );
  app.use(rateLimit(limits.requestsPerMinute, 60_000));
  app.use(async (context, next) => {
    context.header('Cache-Control', 'no-store');
    await next();
  });

  app.post('/accounts', rateLimit(limits.newAccountsPerHour, 3_600_000), async (context) => {
    const secret = await accounts.create();
    return secret ? context.json({ secret }, 201) : context.text('This server takes no more accounts.', 507);
  });

  app.use('/save', async (context, next) => {
    const secret = /^Bearer (\S+)$/.exec(context.req.header('Authorization') ?? '')?.[1];
    if (!secret || !accounts.has(secret)) return context.text(NO_ACCOUNT, 401);
    context.set('secret', secret);
    await next();
  });

  app.get('/save', async (context) => {
    const bytes = await accounts.read(context.var.secret);
    if (bytes.length === 0) return context.body(null, 204);
    return context.body(bytes as Uint8Array<ArrayBuffer>, 200, {
      ETag: etagOf(bytes),
      'Content-Type': 'application/octet-stream',
    });
  });

  const sizeLimit = bodyLimit({
    maxSize: limits.saveBytes,
    onError: (context) => context.text(`A save is at most ${limits.saveBytes} bytes.`, 413),
  });
  app.put('/save', sizeLimit, async (context) => {
    const expected = context.req.header('If-Match');
    if (expected === undefined && context.req.header('If-None-Match') !== '*')
      return context.text('Send If-Match, or If-None-Match: * for a first write.', 428);
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    if (bytes.length === 0) return context.text('A save is not empty.', 400);
    const isWritten = await accounts.write(context.var.secret, bytes, (present) =>
      present.length === 0 ? expected === undefined : expected === etagOf(present),
    );
    if (!isWritten) return context.text('The save has changed since it was read.', 412);
    return context.body(null, 204, { ETag: etagOf(bytes) });
  });

  app.onError((error, context) => {
    // The account was deleted in mid-request.
    if (context.var.secret && !accounts.has(context.var.secret)) return context.text(NO_ACCOUNT, 401);
    console.error(`underworld: a sync request failed: ${error.message}`);
    return context.text('The server could not reach its disk.', 500);
  });
  return new Hono().route('/sync', app);
}
