import { frameListeners, onFrame } from './stage';

/**
 * Calls `react` in the frame after any of these changes size, and once at first. Returns the way to stop.
 * To change the layout inside an observer's own callback is an error in WebKit.
 */
export function onResize(elements: Iterable<Element>, react: () => void): () => void {
  function reactOnce(): void {
    frameListeners.delete(reactOnce);
    react();
  }
  const observer = new ResizeObserver(() => onFrame(reactOnce));
  for (const element of elements) observer.observe(element);
  return () => {
    observer.disconnect();
    frameListeners.delete(reactOnce);
  };
}
