// A hotkey is named by the key that it has at first. Rebinding swaps two keys, so no two acts ever share one.

/** The key that stands for each hotkey that has been moved. */
export type Bindings = Readonly<Record<string, string>>;

/** Keys with names, such as Tab, Enter, Esc and the arrows, keep their usual work. */
export function canBind(key: unknown): boolean {
  return typeof key === 'string' && [...key].length === 1;
}

export function areBindings(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return false;
  const [hotkeys, keys] = [Object.keys(value), Object.values(value)];
  return keys.every(canBind) && hotkeys.sort().join() === keys.sort().join();
}

export function keyFor(bindings: Bindings, hotkey: string): string {
  return bindings[hotkey] ?? hotkey;
}

export function hotkeyOf(bindings: Bindings, key: string): string {
  return Object.keys(bindings).find((hotkey) => bindings[hotkey] === key) ?? key;
}

export function rebound(bindings: Bindings, hotkey: string, key: string): Bindings {
  const swapped = { ...bindings, [hotkeyOf(bindings, key)]: keyFor(bindings, hotkey), [hotkey]: key };
  return Object.fromEntries(Object.entries(swapped).filter(([from, to]) => from !== to));
}
