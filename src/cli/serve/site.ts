import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Context, Handler } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';

const COMPRESSIBLE = /\.(html|js|css|json|pot|svg|txt|webmanifest)$/;
/** The build puts a hash of its contents in the name of everything under assets. */
const HASHED = /^\/assets\//;
/** No step of a path may be empty or start with a dot, so no path leaves the folder. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;
/** Higher qualities save a few per cent more and keep the first visitor waiting for seconds. */
const BROTLI_QUALITY = 6;

const ENCODERS = {
  br: (bytes: Buffer): Promise<Buffer> =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } }),
  gzip: (bytes: Buffer): Promise<Buffer> => promisify(gzip)(bytes),
  identity: (bytes: Buffer): Promise<Buffer> => Promise.resolve(bytes),
};
type Encoding = keyof typeof ENCODERS;

function encodingFor(context: Context): Encoding {
  return accepts(context, {
    header: 'Accept-Encoding',
    supports: ['br', 'gzip'],
    default: 'identity',
    match: (offers, { supports, default: fallback }) =>
      supports.find((name) => offers.some(({ type, q }) => type === name && q > 0)) ?? fallback,
  }) as Encoding;
}

/** Serves the built game. Each file is compressed once, and again only if a new build replaces it. */
export function siteFiles(folder: string): Handler {
  const bodies = new Map<string, { etag: string; bytes: Buffer }>();

  return async (context) => {
    const path = context.req.path.replace(/\/$/, '/index.html');
    const file = join(folder, path);
    const stats = PLAIN_PATH.test(path) ? await stat(file).catch(() => null) : null;
    if (!stats?.isFile()) return context.notFound();

    const etag = `W/"${stats.size}-${stats.mtimeMs}"`;
    context.header('ETag', etag);
    context.header('Vary', 'Accept-Encoding');
    context.header('Cache-Control', HASHED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache');
    if (context.req.header('If-None-Match') === etag) return context.body(null, 304);

    const encoding = COMPRESSIBLE.test(path) ? encodingFor(context) : 'identity';
    const key = `${encoding} ${path}`;
    let body = bodies.get(key);
    if (body?.etag !== etag) {
      body = { etag, bytes: await ENCODERS[encoding](await readFile(file)) };
      bodies.set(key, body);
    }
    if (encoding !== 'identity') context.header('Content-Encoding', encoding);
    context.header('Content-Type', getMimeType(path) ?? 'application/octet-stream');
    return context.body(body.bytes as Uint8Array<ArrayBuffer>);
  };
}
