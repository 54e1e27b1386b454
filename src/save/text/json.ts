import { visit } from 'jsonc-parser';
import { fill, t, type Text } from '../../data/text';
import type { Bounds } from './limits';

export type Fields = Record<string, unknown>;

const CAUSES = {
  cutShort: t('文本在 {field} 处中断了。', 'The text is cut short: it ends at {field}.'),
  damaged: t('第 {line} 行的 {field} 不是有效的 JSON。', 'Line {line} is not valid JSON, at {field}.'),
  twoValues: t(
    '第 {line} 行的 {field} 出现了两次，而且不一样。',
    'Line {line} gives {field} twice, with different values.',
  ),
  tooDeep: t('嵌套太深：最多 {most} 层。', 'This is nested too deeply: at most {most} levels are read.'),
  tooMany: t('条目太多：最多 {most} 项。', 'This has too many values: at most {most} are read.'),
};

const LONGEST_FIELD = 120;

interface Place {
  field: string;
  line: number;
  offset: number;
  /** The bound that was passed. */
  most: number;
}

export class JsonError extends Error {
  override readonly name = 'JsonError';
  readonly text: Text;

  constructor(
    readonly code: keyof typeof CAUSES,
    readonly place: Place,
  ) {
    const text = fill(CAUSES[code], { ...place });
    super(text.en);
    this.text = text;
  }
}

/**
 * Reads JSON as editors save it: with a byte-order mark, any line ends, comments and trailing commas.
 * Throws a `JsonError` that names the line and the field. The caller bounds the text's length.
 */
export function readJson(saved: string, bounds: Bounds): unknown {
  const text = saved.replace(/^\ufeff/, '');
  const root: unknown[] = [];
  /** The lists and objects that are open, each with the key that it is reading. */
  const open: { holder: unknown[] | Map<string, unknown>; key?: string | number }[] = [{ holder: root }];
  let [values, line, offset] = [0, 0, 0];

  function fail(code: keyof typeof CAUSES, most = 0): never {
    const path = open.slice(1).flatMap(({ key }) => key ?? []);
    const field = path.join('.').slice(0, LONGEST_FIELD) || '{';
    throw new JsonError(code, { field, line: line + 1, offset, most });
  }
  function begin(holder?: unknown[] | Map<string, unknown>): void {
    const top = open.at(-1)!;
    if (Array.isArray(top.holder)) top.key = top.holder.length;
    if (open.length - 1 > bounds.depth) fail('tooDeep', bounds.depth);
    if (++values > bounds.values) fail('tooMany', bounds.values);
    if (holder) open.push({ holder });
  }
  function keep(value: unknown): void {
    const { holder, key } = open.at(-1)!;
    if (Array.isArray(holder)) return void holder.push(value);
    const name = String(key);
    if (holder.has(name) && JSON.stringify(holder.get(name)) !== JSON.stringify(value)) fail('twoValues');
    holder.set(name, value);
  }
  function end(_at: number, length: number): void {
    // The parser also closes whatever is open when the text runs out.
    if (length === 0) fail('cutShort');
    const { holder } = open.pop()!;
    keep(Array.isArray(holder) ? holder : Object.fromEntries(holder));
  }

  visit(
    text,
    {
      onObjectBegin: () => begin(new Map()),
      onArrayBegin: () => begin([]),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (key, at, _length, onLine) =>
        void ([open.at(-1)!.key, offset, line] = [key, at, onLine]),
      onLiteralValue(value): void {
        begin();
        keep(value);
      },
      onSeparator: (mark) => void (mark === ',' && (open.at(-1)!.key = undefined)),
      onError(_error, at, length, onLine): never {
        [offset, line] = [at, onLine];
        const isAtEnd = at + length >= text.length && !/^[\]}]/.test(text.slice(at));
        fail(isAtEnd && open.length > 1 ? 'cutShort' : 'damaged');
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}
