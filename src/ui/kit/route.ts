import { signal } from '@preact/signals';

export interface Route {
  /** `lab` for `#/lab?seed=1`; empty for the game itself. */
  path: string;
  query: URLSearchParams;
}

function current(): Route {
  const [path, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  return { path: path.replace(/\/$/, ''), query: new URLSearchParams(query.join('?')) };
}

export const route = signal(current());

window.addEventListener('hashchange', () => (route.value = current()));
