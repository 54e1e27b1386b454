import { afterEach, expect, test, vi } from 'vitest';
import { nameProblem } from '../../src/rules/names';

afterEach(() => vi.unstubAllGlobals());

test.each(['魂', '𠮷', '👨‍👩‍👧‍👦', '👍🏽', '🇸🇬', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', 'e\u0301', '\u1112\u1161\u11ab'])(
  'a browser without Intl.Segmenter also counts %s as one character of a name',
  (character) => {
    const verdicts = () => [24, 25].map((count) => nameProblem(character.repeat(count)));
    expect(verdicts()).toEqual([undefined, 'nameTooLong']);
    vi.stubGlobal('Intl', {});
    expect(verdicts()).toEqual([undefined, 'nameTooLong']);
  },
);
