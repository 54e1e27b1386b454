// Undoes what a chat app or a word processor does to JSON: it wraps it anywhere, pads it with invisible
// characters, curls its quotes and widens its punctuation. Whether the result is JSON is for the parser to say.
import { replaced, without, type Bounds } from './limits';

// A repeated group or Unicode class takes stack for every repeat, so each of those is bounded.
const ESCAPE = String.raw`\\\s*[^]`;
const STRAIGHT = String.raw`"([^"\\]*(?:${ESCAPE}[^"\\]*){0,10000})("?)`;
/** A curly quote may also be part of a name, so it ends a string only before punctuation. */
const INNER_QUOTE = String.raw`["“”＂](?![\s\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u206f]*[:：,，\]}])`;
const CURLY = String.raw`[“”„＂]([^"“”＂\\]*(?:(?:${ESCAPE}|${INNER_QUOTE})[^"“”＂\\]*){0,10000})(["“”＂]?)`;
const COMMENT = String.raw`//.*|/\*[^]*?(?:\*/|$)`;
const PIECE = new RegExp([STRAIGHT, CURLY, COMMENT, String.raw`[[\]{}：，]`].join('|'), 'g');

const SPACES = /[\s\u0085]+/g;
const LINE_BREAK = /[\r\n\u0085\u2028\u2029]/;
const LONE_SPACE = new RegExp(`^${LINE_BREAK.source}* ${LINE_BREAK.source}*$`);
const INVISIBLE = /\p{Cf}{1,1000}/gu;
const UNUSUAL = /[^ -~]/;
const DEPTH: Partial<Record<string, number>> = { '{': 1, '[': 1, '}': -1, ']': -1 };
const NARROW: Partial<Record<string, string>> = { '：': ':', '，': ',' };
/** A value comes with a key, a colon, a comma and a closing bracket at most. */
const PIECES_A_VALUE = 5;

/** A lone space beside the break was part of a name; anything more is padding. */
function unwrapped(raw: string, isName = false): string {
  if (!UNUSUAL.test(raw)) return raw;
  const joined = replaced(raw, SPACES, ([spaces]) => {
    if (!LINE_BREAK.test(spaces)) return spaces;
    return isName && LONE_SPACE.test(spaces) ? ' ' : '';
  });
  return isName ? joined : without(joined, INVISIBLE);
}

function betweenStrings(raw: string): string {
  return (/[^!-~]/.test(raw) ? replaced(unwrapped(raw), SPACES, () => ' ') : raw).toLowerCase();
}

function straightened(inside: string, isName: boolean): string {
  const escaped = replaced(unwrapped(inside, isName), /\\[^]|"|\t+/g, ([found]) => {
    if (found[0] === '\t') return ' ';
    return /["“”＂]/.test(found) ? '\\"' : found;
  });
  return `"${escaped}`;
}

/** The object that opens at `start`, as it was before it was passed on, and where it ends in the text. */
export function asWritten(text: string, start: number, bounds: Bounds): { json: string; end: number } {
  let [json, end, depth, lastString] = ['', start, 0, ''];
  const batch: string[] = [];
  for (let pieces = 0; pieces <= bounds.values * PIECES_A_VALUE; pieces++) {
    PIECE.lastIndex = end;
    const found = PIECE.exec(text);
    if (found?.index !== end) batch.push(betweenStrings(text.slice(end, found?.index)));
    end = found ? PIECE.lastIndex : text.length;
    if (!found) break;
    const [piece, straight, closed, curly, curlyClosed] = found;
    const inside = straight ?? curly;
    if (inside !== undefined) {
      lastString = straightened(inside, lastString === '"name');
      batch.push(lastString);
      if (!closed && !curlyClosed) break;
      batch.push('"');
    } else if (piece.length === 1) batch.push(NARROW[piece] ?? piece);
    if (batch.length > 10_000) json += batch.splice(0).join('');
    if (piece.length === 1 && (depth += DEPTH[piece] ?? 0) <= 0) break;
  }
  return { json: json + batch.join(''), end };
}
