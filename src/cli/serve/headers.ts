import type { MiddlewareHandler } from 'hono';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  // The art is drawn by code and handed to the page as blobs and data addresses.
  "img-src 'self' data: blob:",
  // Sync goes to whatever address the player gives.
  "connect-src 'self' https: http: data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Browsers isolate only HTTPS and loopback pages, and log an error when any other page asks. */
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export const securityHeaders: MiddlewareHandler = async (context, next) => {
  context.header('Content-Security-Policy', CONTENT_POLICY);
  context.header('X-Content-Type-Options', 'nosniff');
  context.header('Referrer-Policy', 'no-referrer');
  const isSecure =
    LOOPBACK.test(new URL(context.req.url).hostname) || context.req.header('X-Forwarded-Proto') === 'https';
  if (isSecure) {
    // An isolated page gets a timer of 5 µs in place of 100 µs, which the profiler needs.
    context.header('Cross-Origin-Opener-Policy', 'same-origin');
    context.header('Cross-Origin-Embedder-Policy', 'require-corp');
  }
  await next();
};
