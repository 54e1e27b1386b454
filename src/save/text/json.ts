import { SaveError } from '../error';
import { replaced, without, type Bounds } from './limits';

export type Fields = Record<string, unknown>;

const QUOTES = '"“”„＂';
// Matching a run of a Unicode class takes stack for every character, so each such run here is bounded.
const NOT_SPACE = /[^\s\u0085\p{Cf}]/gu;
const SPACES = /[\s\u0085]+/g;
const LINE_BREAK = /[\r\n\u0085\u2028\u2029]/;
const LONE_SPACE = new RegExp(`^${LINE_BREAK.source}* ${LINE_BREAK.source}*$`);
const INVISIBLE = /\p{Cf}{1,1000}/gu;
const UNUSUAL = /[^ -~]/;
const WORD = /[^,，\]}]*/y;
const LITERAL = /^(true|false|null|-?\d+(\.\d+)?(e[+-]?\d+)?)$/i;
const STRAIGHT_END = /["\\]/g;
/** A curly quote may also be part of a name, so it ends a string only before punctuation. */
const CURLY_END = /\\|["“”＂](?=[\s\p{Cf}]{0,10000}[:：,，\]}])/gu;

/** Undoes wrapping. A lone space beside the break was part of a name; anything more is padding. */
function unwrapped(raw: string, isName: boolean): string {
  if (!UNUSUAL.test(raw)) return raw;
  const joined = replaced(raw, SPACES, ([spaces]) => {
    if (!LINE_BREAK.test(spaces)) return spaces;
    return isName && LONE_SPACE.test(spaces) ? ' ' : '';
  });
  return isName ? joined : without(joined, INVISIBLE);
}

/**
 * Reads JSON as it comes out of a chat app or a word processor: wrapped anywhere, padded with invisible
 * characters, with curly quotes or full-width punctuation. Unlike `JSON.parse`, it names the field at fault.
 */
export class LooseJson {
  /** Where reading has got to, also after a failure. */
  at = 0;
  /** Whether the latest object has had a `playerInfo`, so that a failure in it is a broken save and not chatter. */
  hasMetSave = false;
  private values = 0;
  private path: (string | number)[] = [];

  constructor(
    private readonly text: string,
    private readonly bounds: Bounds,
  ) {}

  objectAt(start: number): Fields {
    [this.at, this.path, this.hasMetSave] = [start + 1, [], false];
    return this.object();
  }

  private fail(code: 'damaged' | 'cutShort' | 'twoValues'): never {
    const isAtEnd = this.at >= this.text.length;
    throw new SaveError(isAtEnd ? 'cutShort' : code, { field: this.path.join('.') || '{' });
  }

  private skipSpace(): void {
    const next = this.text[this.at];
    if (next > ' ' && next <= '~') return;
    NOT_SPACE.lastIndex = this.at;
    this.at = NOT_SPACE.exec(this.text)?.index ?? this.text.length;
  }

  /** Steps over one of these characters if it comes next. */
  private takes(characters: string): boolean {
    this.skipSpace();
    if (this.at >= this.text.length) this.fail('cutShort');
    if (!characters.includes(this.text[this.at])) return false;
    this.at++;
    return true;
  }

  private value(): unknown {
    const { depth, values } = this.bounds;
    if (this.path.length > depth) throw new SaveError('tooDeep', { most: depth });
    if (++this.values > values) throw new SaveError('tooMany', { most: values.toLocaleString('en') });
    if (this.takes('{')) return this.object();
    if (this.takes('[')) return this.array();
    return this.takes(QUOTES) ? this.string(this.path.at(-1) === 'name') : this.literal();
  }

  /** Calls `read` for each member. A comma before the closing bracket is forgiven. */
  private members(closing: string, read: () => void): void {
    let isLast = this.takes(closing);
    while (!isLast) {
      read();
      const hasComma = this.takes(',，');
      isLast = this.takes(closing);
      if (!isLast && !hasComma) this.fail('damaged');
      this.path.pop();
    }
  }

  private object(): Fields {
    const fields = new Map<string, unknown>();
    this.members('}', () => {
      if (!this.takes(QUOTES)) this.fail('damaged');
      const key = this.string(false);
      this.path.push(key);
      this.hasMetSave ||= key === 'playerInfo';
      if (!this.takes(':：')) this.fail('damaged');
      const value = this.value();
      if (fields.has(key) && JSON.stringify(fields.get(key)) !== JSON.stringify(value))
        this.fail('twoValues');
      fields.set(key, value);
    });
    return Object.fromEntries(fields);
  }

  private array(): unknown[] {
    const items: unknown[] = [];
    this.members(']', () => {
      this.path.push(items.length);
      items.push(this.value());
    });
    return items;
  }

  private string(isName: boolean): string {
    const start = this.at;
    const end = this.text[start - 1] === '"' ? STRAIGHT_END : CURLY_END;
    for (;;) {
      end.lastIndex = this.at;
      const found = end.exec(this.text);
      this.at = found ? end.lastIndex : this.text.length;
      if (!found) this.fail('cutShort');
      if (found[0] !== '\\') break;
      if (!this.takes(`${QUOTES}\\/bfnrtu`)) this.fail('damaged');
    }
    const raw = unwrapped(this.text.slice(start, this.at - 1), isName);
    if (!raw.includes('\\')) return raw;
    try {
      return JSON.parse(
        `"${replaced(raw, /\\([\\“”＂])/g, ([all, what]) => (what === '\\' ? all : '\\"'))}"`,
      );
    } catch {
      return this.fail('damaged');
    }
  }

  private literal(): unknown {
    WORD.lastIndex = this.at;
    const raw = WORD.exec(this.text)![0];
    this.at += raw.length;
    const word = unwrapped(raw, false).trim().toLowerCase();
    if (!LITERAL.test(word)) this.fail('damaged');
    return /\d/.test(word) ? Number(word) : JSON.parse(word);
  }
}
