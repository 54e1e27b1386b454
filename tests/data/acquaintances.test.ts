import { describe, expect, test } from 'vitest';
import { ACQUAINTANCES } from '../../src/data/road/acquaintances';
import { LIVES } from '../../src/data/road/lives';

const PAIRED = ACQUAINTANCES.flatMap(({ lives }) => lives);

describe('acquaintances', () => {
  test('are all among the lives that contracts draw from', () => {
    expect(PAIRED).not.toEqual([]);
    expect(PAIRED.filter((id) => !LIVES.some((life) => life.id === id))).toEqual([]);
  });

  test('put no life in two pairs', () => {
    expect(PAIRED.filter((id, i) => PAIRED.indexOf(id) < i)).toEqual([]);
  });
});
