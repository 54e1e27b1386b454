// Runs in the page: finds the words that a player could not read.
import { hasArea, holds, meet, partsOf, windowBox, type Box, type Part } from './boxes';

/** A line of text, or a bar such as the health's. */
interface Line {
  part: Part;
  box: Box;
  words: string;
}

/** How much of a line's height the letters fill, in ems. */
const INK_EMS = 0.8;
const NARROWEST_COLUMN = { ems: 5, lines: 4 };
const ARROW_PX = 16;
const LOWEST_SCROLLER_REMS = 4;
/** Anything longer is a code or an address, and has to break somewhere. */
const WORD = /(?<![\wÀ-ÖØ-öø-ÿ’,.=+/-])[A-Za-zÀ-ÖØ-öø-ÿ\d][A-Za-zÀ-ÖØ-öø-ÿ\d’,.]{1,23}(?![\wÀ-ÖØ-öø-ÿ=+])/g;

function nameOf({ element }: Part): string {
  const named = element.closest('[class]:not([class=""])') ?? element;
  return [named.localName, ...named.classList].join('.');
}

function boxesOf(text: Text, from = 0, to = text.length): DOMRect[] {
  const range = new Range();
  range.setStart(text, from);
  range.setEnd(text, to);
  return [...range.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
}

function inkOf({ left, top, right, bottom }: Box, { fontSize, writingMode }: CSSStyleDeclaration): Box {
  const half = (INK_EMS * parseFloat(fontSize)) / 2;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return writingMode.startsWith('vertical')
    ? { left: x - half, top, right: x + half, bottom }
    : { left, top: y - half, right, bottom: y + half };
}

function textsOf({ element }: Part): Text[] {
  return [...element.childNodes].filter(
    (node): node is Text => node instanceof Text && node.data.trim() !== '',
  );
}

function linesOf(part: Part): Line[] {
  if (part.element.matches('.meter'))
    return [{ part, box: part.box, words: `the bar of ${part.element.ariaLabel}` }];
  return textsOf(part).flatMap((text) =>
    boxesOf(text).map((box) => ({ part, box: inkOf(box, part.style), words: text.data })),
  );
}

function wrappingFault(text: Text, { style }: Part): string | undefined {
  const boxes = boxesOf(text);
  if (boxes.length < 2 || style.writingMode !== 'horizontal-tb') return undefined;
  for (const { 0: word, index } of text.data.matchAll(WORD)) {
    const [first, ...rest] = boxesOf(text, index, index + word.length);
    if (rest.some(({ top }) => top > first.top + first.height / 2)) return `breaks inside “${word}”`;
  }
  const ems = Math.max(...boxes.map(({ width }) => width)) / parseFloat(style.fontSize);
  if (boxes.length >= NARROWEST_COLUMN.lines && ems < NARROWEST_COLUMN.ems)
    return 'is squeezed to a word a line';
  return undefined;
}

/** The browser draws a list's chosen option itself, and cuts it without a word. */
function isOptionCut({ element, style }: Part): boolean {
  if (!(element instanceof HTMLSelectElement)) return false;
  const pen = new OffscreenCanvas(0, 0).getContext('2d')!;
  pen.font = `${style.fontSize} ${style.fontFamily}`;
  const room =
    element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - ARROW_PX;
  return pen.measureText(element.selectedOptions[0]?.text ?? '').width > room;
}

/** All that a part can be scrolled to show. */
function reachOf({ element, box, scrolls, cuts }: Part): Box {
  const [left, top] = [box.left - element.scrollLeft, box.top - element.scrollTop];
  const across = scrolls.x ? [left, left + element.scrollWidth] : [box.left, box.right];
  const down = scrolls.y ? [top, top + element.scrollHeight] : [box.top, box.bottom];
  return {
    left: cuts.x ? across[0] : -Infinity,
    right: cuts.x ? across[1] : Infinity,
    top: cuts.y ? down[0] : -Infinity,
    bottom: cuts.y ? down[1] : Infinity,
  };
}

/** Follows a line out through everything that holds it. Past a scroller, the whole of its opening must show. */
function clippingFault(line: Line, rem: number): string | undefined {
  let { left, top, right, bottom } = line.box;
  let isOnCard = true;
  for (let part: Part | undefined = line.part; part; part = part.holder) {
    if (!holds(reachOf(part), { left, top, right, bottom })) return `is cut off by ${nameOf(part)}`;
    if (part.scrolls.x) ({ left, right } = part.box);
    if (part.scrolls.y) ({ top, bottom } = part.box);
    if (part.scrolls.y && bottom - top < LOWEST_SCROLLER_REMS * rem)
      return `scrolls in a slit, ${nameOf(part)}`;
    if (isOnCard && part.isSolid && !holds(part.box, { left, top, right, bottom }))
      return `runs off ${nameOf(part)}`;
    // A badge may hang over the edge of what it marks.
    if (part.isLoose && part.isSolid) isOnCard = false;
  }
  return holds(windowBox(), { left, top, right, bottom }) ? undefined : 'is off the screen';
}

/** What lies at a point, from the top down. It includes these parts even if a press would go through them. */
function stackAt(x: number, y: number, parts: Part[]): Element[] {
  const deaf = parts
    .filter(({ style }) => style.pointerEvents === 'none')
    .map(({ element }) => element as HTMLElement);
  for (const { style } of deaf) style.setProperty('pointer-events', 'auto');
  const stack = document.elementsFromPoint(x, y);
  for (const { style } of deaf) style.removeProperty('pointer-events');
  return stack;
}

function isAbove(cover: Part, part: Part, { left, top, right, bottom }: Box): boolean {
  // Under a modal dialog the browser hits nothing outside it, though a popover shows on top.
  if (cover.element.closest(':popover-open') && part.element.closest(':modal')) return true;
  const scroller = part.scroller?.element;
  const from = { left: scroller?.scrollLeft ?? 0, top: scroller?.scrollTop ?? 0 };
  let [x, y] = [(left + right) / 2, (top + bottom) / 2];
  if (scroller && !holds(part.opening, { left, top, right, bottom })) {
    const { box } = part.scroller!;
    scroller.scrollBy(x - (box.left + box.right) / 2, y - (box.top + box.bottom) / 2);
    [x, y] = [x - scroller.scrollLeft + from.left, y - scroller.scrollTop + from.top];
  }
  const stack = stackAt(x, y, [cover, part]);
  scroller?.scrollTo(from);
  const [over, under] = [stack.indexOf(cover.element), stack.indexOf(part.element)];
  return over >= 0 && over < under;
}

/** Things that scroll together overlap wherever they are; others, only where both show. */
function overlap(line: Line, other: { part: Part; box: Box }, mayScroll: boolean): Box | undefined {
  const shared = meet(line.box, other.box);
  if (!hasArea(shared)) return undefined;
  const isTogether = line.part.scroller && line.part.scroller === other.part.scroller;
  if (isTogether && line.part.sticker === other.part.sticker) return shared;
  if (isTogether && (mayScroll || line.part.sticker)) return undefined;
  const seen = meet(shared, meet(line.part.opening, other.part.opening));
  return hasArea(seen) ? seen : undefined;
}

function coveringFault(line: Line, solids: Part[], lines: Line[], mayScroll: boolean): string | undefined {
  for (const solid of solids) {
    const shared = overlap(line, { part: solid, box: solid.box }, mayScroll);
    if (
      !shared ||
      solid.element.contains(line.part.element) ||
      solid.element.closest('.meter') === line.part.element
    )
      continue;
    if (isAbove(solid, line.part, shared)) return `is covered by ${nameOf(solid)}`;
  }
  const other = lines.find((each) => each.part !== line.part && overlap(line, each, true));
  return other && `overlaps ${nameOf(other.part)}`;
}

export interface Scope {
  within: string;
  /** What must show without any scrolling. */
  atAGlance?: string;
}

/** One sentence for each text that is clipped, covered or broken. A dialog, the profiler or the inspector is opened over the page on purpose, so it is read alone. */
export function faultsOf({ within, atAGlance }: Scope): string[] {
  const modal = [...document.querySelectorAll(':modal, .docked')].at(-1);
  const roots = modal
    ? [modal, ...document.querySelectorAll(':popover-open')]
    : document.querySelectorAll(within);
  const parts = [...roots].flatMap((root) => partsOf(root));
  const [solids, lines] = [parts.filter((part) => part.isSolid), parts.flatMap(linesOf)];
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const faults = new Set<string>();
  const note = (part: Part, words: string, fault?: string): void => {
    if (fault) faults.add(`${nameOf(part)} “${words.trim().slice(0, 32)}” ${fault}`);
  };
  for (const part of parts)
    for (const text of textsOf(part)) note(part, text.data, wrappingFault(text, part));
  for (const part of parts.filter(isOptionCut))
    note(part, part.element.textContent, 'is cut off by its own box');
  for (const line of lines) {
    const { part, box, words } = line;
    const mayScroll = !atAGlance || !part.element.closest(atAGlance);
    const scrolledAway = mayScroll || holds(part.opening, box) ? undefined : 'is scrolled out of sight';
    note(
      part,
      words,
      clippingFault(line, rem) ?? scrolledAway ?? coveringFault(line, solids, lines, mayScroll),
    );
  }
  return [...faults];
}
