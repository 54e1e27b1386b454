import { loadGame, type Game } from '../../src';
import { stepStream, unitOf } from '../../src/rules/random';
import { SaveError } from '../../src/save/error';
import { codeOf } from '../../src/save/text/code';
import { decodeFile } from '../../src/save/text/encoding';
import { busyRealm, DESIGN_SAMPLE } from '../../tests/support/games';
import { mutateBytes, mutateField, type Pick } from './mutations';

export interface FuzzResult {
  refused: number;
  played: number;
  /** Anything else: a crash, or a game that loads and then breaks. */
  faults: string[];
}

interface FuzzOptions {
  seed: number;
  cases: number;
  /** More saves to mutate. */
  saves?: readonly string[];
  onCase?: (done: number) => void;
}

const COMMANDS_PLAYED = 6;
const TICKS_BETWEEN = 45;

function picker(seed: number): Pick {
  let stream = seed;
  return (below) => Math.floor(unitOf((stream = stepStream(stream))) * below);
}

/** One save for each phase that a run passes through. */
function savesOfARun(): string[] {
  const game = busyRealm().facing(['hungryGhost', 'hangedGhost']).start();
  const byPhase = new Map<string, string>();
  for (let step = 0; step < 80; step++) {
    if (!byPhase.has(game.view().phase)) byPhase.set(game.view().phase, game.save());
    game.play(game.actions()[0]);
    game.advance(TICKS_BETWEEN);
  }
  return [...byPhase.values()];
}

/** Throws unless the game takes its primary action and a random one, lets time pass, and saves and loads again. */
function playOn(game: Game, pick: Pick): void {
  for (let step = 0; step < COMMANDS_PLAYED; step++) {
    const actions = game.actions();
    const command = actions[step % 2 === 0 ? 0 : pick(actions.length)];
    if (!game.dispatch(command).ok) throw new Error(`the offered ${JSON.stringify(command)} was refused`);
    game.advance(TICKS_BETWEEN);
  }
  if (loadGame(game.save()).hash() !== game.hash()) throw new Error('it changed over a save');
}

function mutant(saves: readonly string[], pick: Pick): { read: () => string; change: string } {
  const save = saves[pick(saves.length)];
  const kind = pick(8);
  if (kind > 1) {
    const { text, change } = mutateField(save, saves[pick(saves.length)], pick);
    return { read: () => (kind === 2 ? codeOf(text) : text), change };
  }
  const bytes = mutateBytes(kind === 0 ? codeOf(save) : save, pick);
  return { read: () => decodeFile(bytes), change: kind === 0 ? 'bytes of a code' : 'bytes of a save' };
}

/** The same seed gives the same cases. */
export function fuzzReaders({ seed, cases, saves = [], onCase }: FuzzOptions): FuzzResult {
  const originals = [DESIGN_SAMPLE, ...savesOfARun(), ...saves];
  const pick = picker(seed);
  const result: FuzzResult = { refused: 0, played: 0, faults: [] };
  for (let index = 0; index < cases; index++) {
    const { read, change } = mutant(originals, pick);
    let game: Game | undefined;
    try {
      game = loadGame(read());
      playOn(game, pick);
      result.played++;
    } catch (error) {
      if (!game && error instanceof SaveError) result.refused++;
      else result.faults.push(`case ${index}, ${change}: ${String(error)}`);
    }
    onCase?.(index + 1);
  }
  return result;
}
