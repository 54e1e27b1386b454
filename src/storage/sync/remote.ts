import { toBase64 } from '@exodus/bytes/base64.js';
import { fill, t, type Blanks, type Text } from '../../data/text';
import { checkSize } from '../../save/text/limits';
import { decodeFile } from '../../save/text/encoding';

/** One file on a server. With a user name the secret is a WebDAV password; without, an account's secret. */
export interface Address {
  url: string;
  user: string;
  secret: string;
}

export interface RemoteFile {
  text: string;
  etag: string | null;
}

const CAUSES = {
  badAddress: t(
    '地址要以 https:// 或 http:// 开头，以文件名结尾，不含用户名和密码。',
    'The address must start with https:// or http://, end with a file’s name, and hold no user name or password.',
  ),
  unreachable: t(
    '连不上服务器：可能是没有网络、地址有误，或者它不允许网页访问（CORS）。',
    'The server cannot be reached: you are offline, the address is wrong, or it does not let web pages in (CORS).',
  ),
  insecure: t(
    '连不上服务器：这个页面是 HTTPS 的，浏览器不许它访问 http:// 地址。请给服务器配上 HTTPS。',
    'The server cannot be reached: this page is on HTTPS, and browsers keep such a page from http:// addresses. Put the server on HTTPS.',
  ),
  silent: t('服务器 {seconds} 秒内没有回应。', 'The server did not answer within {seconds} seconds.'),
  nothingThere: t(
    '这个地址上没有存档。请核对地址，或者先在有游戏的那台设备上同步一次。',
    'There is no save at this address. Check it, or sync first from the device that has the game.',
  ),
  denied: t('服务器不认这个密钥或密码。', 'The server does not accept this secret or password.'),
  noPlace: t(
    '这个地址上没有同步服务，或者文件夹不存在。',
    'There is no sync server at this address, or its folder does not exist.',
  ),
  tooLarge: t('服务器不收这么大的存档。', 'The server does not take a save this large.'),
  busy: t('请求太频繁，请稍后再试。', 'The server has had too many requests. Try again in a while.'),
  full: t('服务器已满。', 'The server is full.'),
  refused: t('服务器拒绝了请求（HTTP {status}）。', 'The server refused the request (HTTP {status}).'),
  contested: t(
    '服务器上的存档一直在变，请稍后再试。',
    'The save on the server keeps changing. Try again in a while.',
  ),
  unreadable: t(
    '服务器上的文件读不了，已原样保留。{why}',
    'The file on the server cannot be read, and is left as it is. {why}',
  ),
};

const BY_STATUS: Record<number, keyof typeof CAUSES> = {
  401: 'denied',
  403: 'denied',
  404: 'noPlace',
  405: 'noPlace',
  409: 'noPlace',
  413: 'tooLarge',
  429: 'busy',
  501: 'noPlace',
  507: 'full',
};

const ANSWER_WITHIN_MS = 30_000;
/** Apache calls a file's tag weak for a second after it is written, and a weak tag meets no condition. */
const WEAK_FOR_MS = 1100;
/** Apache adds this to the tag of a file that it compresses, and then does not know the tag in a condition. */
const COMPRESSED = /-(gzip|br|zstd|deflate)"$/;
const PLAIN_HTTP = /^http:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])[:/])/i;

export class SyncError extends Error {
  readonly text: Text;

  constructor(
    readonly code: keyof typeof CAUSES,
    blanks: Blanks = {},
  ) {
    const text = fill(CAUSES[code], blanks);
    super(text.en);
    this.text = text;
  }
}

/** `URL.parse`, which the oldest browsers lack. */
function parseUrl(url: string): URL | undefined {
  try {
    return new URL(url);
  } catch {
    return undefined;
  }
}

export function checkUrl(url: string): URL {
  const parsed = parseUrl(url);
  if (
    !parsed ||
    !/^https?:$/.test(parsed.protocol) ||
    parsed.pathname.endsWith('/') ||
    parsed.username ||
    parsed.password
  )
    throw new SyncError('badAddress');
  return parsed;
}

/** Whether what is sent there crosses a network unencrypted. */
export function isInClear(url: string): boolean {
  return PLAIN_HTTP.test(url);
}

/** A browser does not say why a request failed, so this is as near as the cause can be told. */
function failure(url: string, error: unknown): Promise<never> {
  if (['TimeoutError', 'AbortError'].includes((error as Error | null)?.name ?? ''))
    return Promise.reject(new SyncError('silent', { seconds: ANSWER_WITHIN_MS / 1000 }));
  const isMixed = globalThis.location?.protocol === 'https:' && isInClear(url);
  return Promise.reject(new SyncError(isMixed ? 'insecure' : 'unreachable'));
}

function tagOf(response: Response): string | null {
  return response.headers.get('ETag')?.replace(COMPRESSED, '"') ?? null;
}

function authorization({ user, secret }: Address): Record<string, string> {
  if (user === '')
    return secret === '' ? {} : { Authorization: `Bearer ${encodeURIComponent(secret.trim())}` };
  return {
    Authorization: `Basic ${toBase64(new TextEncoder().encode(`${user}:${secret}`))}`,
  };
}

/** Throws at any status but success and those `expected`. A redirect could carry the save off, so it is a failure. */
async function ask(url: URL, request: RequestInit, expected: number[] = []): Promise<Response> {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const response = await fetch(url, {
    ...request,
    signal,
    cache: 'no-store',
    credentials: 'omit',
    redirect: 'error',
  }).catch((error: unknown) => failure(url.href, error));
  if (response.ok || expected.includes(response.status)) return response;
  throw new SyncError(BY_STATUS[response.status] ?? 'refused', { status: response.status });
}

async function bodyOf(response: Response): Promise<Uint8Array> {
  const reader = response.body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; reader;) {
    const { value } = await reader.read().catch((error: unknown) => failure(response.url, error));
    if (!value) break;
    checkSize((size += value.length));
    chunks.push(value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Null if nothing is there yet. No file may also mean a wrong address, so `mustExist` makes it a failure. */
export async function download(
  address: Address,
  { mustExist = false, mayWait = true } = {},
): Promise<RemoteFile | null> {
  const response = await ask(checkUrl(address.url), { headers: authorization(address) }, [404]);
  if (response.status === 404 && mustExist) throw new SyncError('nothingThere');
  if (response.status === 404 || response.status === 204) return null;
  const file = { text: decodeFile(await bodyOf(response)), etag: tagOf(response) };
  if (!file.etag?.startsWith('W/')) return file;
  // Still weak after the wait, it is a compressing proxy's copy of a strong one.
  if (!mayWait) return { ...file, etag: file.etag.slice(2) };
  await new Promise((resolve) => setTimeout(resolve, WEAK_FOR_MS));
  return download(address, { mustExist, mayWait: false });
}

/** A browser finishes a request after its page has closed only if the body is within 64 KB. */
export function canOutlivePage(text: string): boolean {
  return text.length <= 64_000;
}

/** Replaces `seen`, or makes the file if that is null. Resolves to null if the file has changed meanwhile. */
export async function upload(
  address: Address,
  text: string,
  seen: Pick<RemoteFile, 'etag'> | null,
  { keepalive = false } = {},
): Promise<RemoteFile | null> {
  const headers = new Headers(authorization(address));
  if (seen === null) headers.set('If-None-Match', '*');
  else if (seen.etag !== null) headers.set('If-Match', seen.etag);
  const response = await ask(checkUrl(address.url), { method: 'PUT', headers, body: text, keepalive }, [412]);
  return response.ok ? { text, etag: tagOf(response) } : null;
}

/** Offers the server its own file under a false condition, which does no harm if it is taken. */
export async function honoursConditions(address: Address, file: RemoteFile): Promise<boolean> {
  return file.etag !== null && !(await upload(address, file.text, { etag: '"underworld-probe"' }));
}

/** Makes an account on an `underworld serve --sync-dir`, and returns its secret. */
export async function signUp(url: string): Promise<string> {
  const response = await ask(new URL('accounts', checkUrl(url)), { method: 'POST' });
  const secret: unknown = (await response.json().catch(() => null))?.secret;
  if (typeof secret !== 'string') throw new SyncError('noPlace');
  return secret;
}
