import type { View } from '../camera/camera';
import { layer, moveTo } from '../dom';
import type { Box, Point } from '../geometry/shapes';
import { bake, type Motif } from '../paint/brush';

export interface Label extends Point {
  kind: string;
  text: string;
}

/** The zoom under which the names of lanes would run into each other. */
const CRAMPED = 0.55;

export function pin(element: HTMLElement, { x, y }: Point): void {
  element.style.setProperty('--x', `${x}px`);
  element.style.setProperty('--y', `${y}px`);
}

/** Elements pinned to points of the scroll: words, which keep their size, and pictures, which grow with the zoom. */
export class Signs {
  readonly element = layer('scene-slide scene-signs');
  private readonly groups = new Map<
    string,
    { said: string; labels: readonly Label[]; elements: HTMLElement[] }
  >();
  private zoom = 0;

  add({ kind, text, ...at }: Label): HTMLElement {
    const sign = this.element.appendChild(layer(`scene-sign scene-${kind}`));
    sign.textContent = text;
    pin(sign, at);
    return sign;
  }

  /** Replaces the labels that go by this name, unless they are the same. */
  set(name: string, labels: readonly Label[]): void {
    const said = JSON.stringify(labels);
    const old = this.groups.get(name);
    if (old?.said === said) return;
    old?.elements.slice(labels.length).forEach((element) => element.remove());
    const elements = labels.map((label, index) => {
      const element = old?.elements[index];
      if (!element?.firstChild || old?.labels[index].kind !== label.kind) {
        element?.remove();
        return this.add(label);
      }
      element.firstChild.nodeValue = label.text;
      pin(element, label);
      return element;
    });
    this.groups.set(name, { said, labels, elements });
  }

  /** Stretches a canvas over an area of the scroll. */
  spread(canvas: HTMLCanvasElement, { left, top, right, bottom }: Box): HTMLCanvasElement {
    canvas.className = 'scene-spread';
    pin(canvas, { x: left, y: top });
    canvas.style.width = `calc(${right - left}px * var(--zoom))`;
    canvas.style.height = `calc(${bottom - top}px * var(--zoom))`;
    this.element.prepend(canvas);
    return canvas;
  }

  picture(motif: Motif, scale: number): HTMLCanvasElement {
    return this.spread(bake(motif, scale), motif.bounds);
  }

  /** `floor` is where the controls begin, in CSS pixels; labels under it would show between them. */
  place(view: View, distant: boolean, floor: number): void {
    moveTo(this.element, view.x, view.y, view.density);
    for (const { labels, elements } of this.groups.values()) {
      labels.forEach(({ y }, index) =>
        elements[index].toggleAttribute('hidden', y * view.zoom + view.y > floor),
      );
    }
    if (view.zoom === this.zoom) return;
    this.zoom = view.zoom;
    this.element.style.setProperty('--zoom', String(view.zoom));
    this.element.classList.toggle('scene-distant', distant);
    this.element.classList.toggle('scene-cramped', view.zoom < CRAMPED);
  }
}
