import { useLayoutEffect } from 'preact/hooks';

/**
 * Sets `data-NAME` on the root element while the caller is mounted. Styles read that in place of `:root:has(…)`,
 * which has the browser restyle the page whenever any element comes or goes.
 */
export function useRootFlag(name: string, value = ''): void {
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset[name] = value;
    return (): void => void delete dataset[name];
  }, [name, value]);
}
