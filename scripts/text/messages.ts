// Finds the game's text in its source: any Chinese string that has its English beside it.
import { readFileSync } from 'node:fs';
import { parseSync } from 'vite';

/** Any node of a syntax tree. */
interface Node {
  type: string;
  start: number;
  [field: string]: unknown;
}

export interface Message {
  zh: string;
  en: string;
  /** Each as `file:line`. */
  places: string[];
  /** The names around it, such as `EVENTS › lostShoe › label`. */
  about: string;
}

const CHINESE = /[\p{sc=Han}\u3000-\u303f\uff00-\uffef]/u;
const HANZI = /\p{sc=Han}/u;

function isNode(value: unknown): value is Node {
  return typeof (value as Node | null)?.type === 'string';
}

/** A template literal's values become the blanks `{_0}`, `{_1}` and so on. */
function stringOf(node: unknown): string | undefined {
  if (!isNode(node)) return undefined;
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  if (node.type !== 'TemplateLiteral') return undefined;
  const parts = (node.quasis as { value: { cooked: string } }[]).map(({ value }) => value.cooked);
  return parts.reduce((text, part, index) => `${text}{_${index - 1}}${part}`);
}

function nameOf(node: unknown): string | undefined {
  return isNode(node) && node.type === 'Identifier' ? String(node.name) : stringOf(node);
}

function fieldOf({ properties }: Node, key: string): Node | undefined {
  return (properties as Node[]).find((property) => nameOf(property.key) === key)?.value as Node | undefined;
}

/** The nodes that stand side by side in this one: its arguments, its items, or its `zh` and `en`. */
function rowOf(node: Node): unknown[] {
  if (node.type === 'ObjectExpression') return [fieldOf(node, 'zh'), fieldOf(node, 'en')];
  return (node.arguments ?? node.elements ?? []) as unknown[];
}

/** What a node adds to the account of where a text is: a name, a key, an id, or a line's speaker. */
function labelOf(node: Node): string | undefined {
  if (node.type === 'ObjectExpression') return stringOf(fieldOf(node, 'id'));
  if (node.type === 'CallExpression' && rowOf(node).length > 2)
    return stringOf(rowOf(node)[0])?.match(/^\w+$/)?.[0];
  return nameOf(node.key ?? node.id);
}

export function messagesOf(file: string, source: string): Message[] {
  const messages: Message[] = [];
  function search(node: Node, outer: readonly string[]): void {
    const labels = [...outer, labelOf(node) ?? []].flat();
    const row = rowOf(node);
    row.forEach((item, at) => {
      const [zh, en] = [stringOf(item), stringOf(row[at + 1])];
      if (zh === undefined || !en) return;
      if (nameOf(node.callee) !== 't' && (!CHINESE.test(zh) || HANZI.test(en))) return;
      const line = source.slice(0, (item as Node).start).split('\n').length;
      messages.push({ zh, en, places: [`${file}:${line}`], about: labels.join(' › ') });
    });
    for (const child of Object.values(node).flat()) if (isNode(child)) search(child, labels);
  }
  if (CHINESE.test(source) || /\bt\(/.test(source))
    search(parseSync(file, source).program as unknown as Node, []);
  return messages;
}

/** Each pair once, in the order of the source. */
export function messagesIn(files: readonly string[]): Message[] {
  const found = new Map<string, Message>();
  for (const file of files.filter((each) => /\.tsx?$/.test(each)).sort())
    for (const message of messagesOf(file, readFileSync(file, 'utf8'))) {
      const key = `${message.zh}\n${message.en}`;
      if (found.has(key)) found.get(key)!.places.push(...message.places);
      else found.set(key, message);
    }
  return [...found.values()];
}
