import { z } from 'zod';
import { amount } from '../data/content/language';
import { SaveError } from './error';
import { pack, unpack, type Packed } from './packing';

/* A column of a save holds one value for each of a list of entities: a number, or one of a few names. */

export type Column = Uint8Array | Uint16Array | Uint32Array | Int32Array;

export const packedSchema = z.object({ bits: amount.max(32), data: z.string() });

export function namedSchema<Name>(name: z.ZodType<Name>): z.ZodType<Named<Name>> {
  return packedSchema.extend({ names: z.array(name) });
}

/** Each name stands once, in the order of first use, and the column holds their places in that list. */
export interface Named<Name> extends Packed {
  names: Name[];
}

export function fleetError(field: string, problem: string): SaveError {
  return new SaveError('badField', { field: `fleet.${field}`, problem });
}

export function gather(
  column: Column,
  entities: Int32Array,
  values = new Int32Array(entities.length),
): Int32Array {
  for (let at = 0; at < values.length; at++) values[at] = column[entities[at]];
  return values;
}

/** Two codes with the same name become one, so that the text does not depend on how the world numbers things. */
export function packNamed<Name>(codes: Int32Array, nameOf: (code: number) => Name): Named<Name> {
  const [placeOfCode, placeOfName] = [[] as number[], new Map<string, number>()];
  const names: Name[] = [];
  function place(code: number): number {
    const key = JSON.stringify(nameOf(code));
    if (!placeOfName.has(key)) placeOfName.set(key, names.push(nameOf(code)) - 1);
    return placeOfName.get(key)!;
  }
  const places = new Int32Array(codes.length);
  for (let at = 0; at < codes.length; at++) places[at] = placeOfCode[codes[at]] ??= place(codes[at]);
  return { names, ...pack(places) };
}

/** Throws unless it holds `count` values, none of them over `most`. Null allows any 32 bits. */
export function unpackUpTo(packed: Packed, count: number, most: number | null, field: string): Int32Array {
  const values = unpack(packed, count);
  if (!values) throw fleetError(field, `it does not hold ${count} values`);
  if (most !== null && values.some((value) => value >>> 0 > most))
    throw fleetError(field, `a value is over ${most}`);
  return values;
}

export function unpackNamed<Name>(
  column: Named<Name>,
  count: number,
  field: string,
  codeOf: (name: Name, field: string) => number,
): Int32Array {
  const codes = column.names.map((name, index) => codeOf(name, `fleet.${field}.names.${index}`));
  return unpackUpTo(column, count, codes.length - 1, field).map((place) => codes[place]);
}
