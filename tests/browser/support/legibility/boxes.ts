// Runs in the page: where things are, and which of them can be seen.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Rounding, and the corners of a tilted stamp. */
const SLACK = 2;

export function meet(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function hasArea({ left, top, right, bottom }: Box): boolean {
  return right - left > SLACK && bottom - top > SLACK;
}

export function holds(outer: Box, inner: Box): boolean {
  const overhang = Math.max(
    outer.left - inner.left,
    outer.top - inner.top,
    inner.right - outer.right,
    inner.bottom - outer.bottom,
  );
  return overhang <= SLACK;
}

/** An element that can be seen, with all that its ancestors do to it. */
export interface Part {
  element: Element;
  style: CSSStyleDeclaration;
  box: Box;
  /** The part that lays it out and may cut it. None for what is fixed to the window. */
  holder?: Part;
  /** It hides what lies under it. */
  isSolid: boolean;
  isLoose: boolean;
  cuts: { x: boolean; y: boolean };
  /** Sideways, only a rack that snaps to its cards counts: nobody looks for words beyond the edge of a page. */
  scrolls: { x: boolean; y: boolean };
  /** The nearest part that scrolls what this one holds, and the nearest that sticks to its edge. */
  scroller?: Part;
  sticker?: Part;
  /** The piece of the window in which its contents show. */
  opening: Box;
}

export const windowBox = (): Box => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

function isUnseen(style: CSSStyleDeclaration): boolean {
  const isForScreenReaders = style.clipPath === 'inset(50%)';
  return isForScreenReaders || style.display === 'none' || style.opacity === '0';
}

function isSolid(element: Element, { backgroundColor, backgroundImage }: CSSStyleDeclaration): boolean {
  return (
    element.matches('img, canvas, svg') ||
    backgroundImage !== 'none' ||
    backgroundColor !== 'rgba(0, 0, 0, 0)'
  );
}

function partOf(element: Element, style: CSSStyleDeclaration, holder?: Part): Part {
  const { position, overflowX, overflowY } = style;
  const box = element.getBoundingClientRect();
  const cuts = { x: overflowX !== 'visible', y: overflowY !== 'visible' };
  const canScroll = (overflow: string): boolean => overflow === 'auto' || overflow === 'scroll';
  const scrolls = {
    x: canScroll(overflowX) && style.scrollSnapType.startsWith('x'),
    y: canScroll(overflowY) && element.scrollHeight > element.clientHeight,
  };
  const outer = holder?.opening ?? windowBox();
  const part: Part = {
    element,
    style,
    box,
    holder,
    cuts,
    scrolls,
    isSolid: isSolid(element, style),
    isLoose: position === 'absolute' || position === 'fixed',
    opening: cuts.x || cuts.y ? meet(outer, box) : outer,
  };
  part.scroller = scrolls.x || scrolls.y ? part : holder?.scroller;
  part.sticker = position === 'sticky' ? part : holder?.sticker;
  return part;
}

/** Every part within `root`, itself included. A dialog is a root of its own. */
export function partsOf(root: Element, parent?: Part, positioned?: Part): Part[] {
  const style = getComputedStyle(root);
  if (isUnseen(style)) return [];
  const below = (holder?: Part, anchor?: Part): Part[] =>
    [...root.children]
      .filter((child) => child.localName !== 'dialog')
      .flatMap((child) => partsOf(child, holder, anchor));
  if (style.display === 'contents') return below(parent, positioned);
  if (!root.checkVisibility({ visibilityProperty: true })) return [];
  const { position } = style;
  const part = partOf(
    root,
    style,
    position === 'fixed' ? undefined : position === 'absolute' ? positioned : parent,
  );
  return root.localName === 'svg'
    ? [part]
    : [part, ...below(part, position === 'static' ? positioned : part)];
}
