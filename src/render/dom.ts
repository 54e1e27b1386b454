/** The still layers of the picture are elements, which the browser slides far faster than software WebGL can redraw them. */
export function layer(className: string): HTMLDivElement {
  const element = document.createElement('div');
  element.className = className;
  return element;
}

const transforms = new WeakMap<HTMLElement, string>();

/** Moves an element by whole device pixels, and touches its style only when that changes. */
export function moveTo(element: HTMLElement, x: number, y: number, density: number, scale = 1): void {
  const [left, top] = [x, y].map((pixels) => Math.round(pixels * density) / density);
  const transform = `translate(${left}px, ${top}px) scale(${scale})`;
  if (transforms.get(element) === transform) return;
  transforms.set(element, transform);
  element.style.transform = transform;
}
