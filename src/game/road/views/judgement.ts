import type { Acquaintance } from '../../../data/road/acquaintances';
import { VERDICTS, type Verdict } from '../../../data/road/souls';
import type { Nature } from '../../../data/road/types';
import type { Text } from '../../../data/text';
import { lifeOf, passengerOf, soulsAboard } from '../../../ecs/road/souls';
import type { Receipt } from '../../../ecs/road/state';
import type { World } from '../../../ecs/world';
import { acquaintancesIn } from '../../../rules/company';
import { incenseFactor } from '../../../rules/fees';
import { countFor } from '../../../systems/road/fees';
import { bribeOf, cluesShown, defendant, isAwaited } from '../../../systems/road/judgement';
import { hasMet } from '../../../systems/road/met';
import { passengersAboard, phaseOf } from '../../../systems/road/situation';
import { statOf } from '../../../systems/stats';
import { choice, type Choice } from '../../choice';
import { countView, type CountView } from '../../pieces/views/count';
import { soulView, type SoulView } from './souls';

export interface JudgementView {
  soul: SoulView;
  plea: Text;
  /** Null without 因果镜. */
  lying: boolean | null;
  /** `leans` is null unless the clues are marked. */
  clues: { text: Text; leans: Nature | null }[];
  /** Clues that 望乡台 would show. */
  hiddenClues: number;
  /** The truth, if this life has been judged before. */
  remembered: Nature | null;
  bribe: number;
  /** What withholding the soul gives up. */
  fee: number;
  /** The story waits for this soul to cross, so withholding it holds the story up. */
  awaited: boolean;
  verdicts: { verdict: Verdict; judge: Choice }[];
}

export function judgementView(world: World): JudgementView | null {
  if (phaseOf(world) !== 'judge') return null;
  const soul = passengerOf(world, defendant(world));
  const life = lifeOf(world, soul);
  const clues = cluesShown(world, soul);
  const aboard = passengersAboard(world);
  return {
    soul: soulView(world, soul),
    plea: life.plea,
    lying: statOf(world, 'seesLies') > 0 ? life.lies : null,
    clues: clues.map(({ text, leans }) => ({ text, leans: statOf(world, 'clueMarks') > 0 ? leans : null })),
    hiddenClues: life.clues.length - clues.length,
    remembered: hasMet(world, 'life', life.id) ? life.truth : null,
    bribe: bribeOf(world, soul),
    fee:
      countFor(world, aboard).total -
      countFor(world, aboard.toSpliced(soulsAboard(world).indexOf(defendant(world)), 1)).total,
    awaited: isAwaited(soul),
    verdicts: VERDICTS.map((verdict) => ({ verdict, judge: choice(world, { type: 'judge', verdict }) })),
  };
}

export interface ReceiptView extends Omit<Receipt, 'souls' | 'judged' | 'count'> {
  /** What the souls' fees came to. */
  count: CountView;
  /** Told by those who knew each other, and arrived together. */
  stories: Acquaintance[];
  /** `incense` is what the time taken did to a fee: to that soul's, and to an ordinary one. */
  souls: (SoulView & { fee: number; incense: number })[];
  incense: number;
  /** Fees, loot and bribe together, all of which are already paid. */
  coins: number;
  judged: { soul: SoulView; verdict: Verdict; truth: Nature; reveal: Text; bribe: number } | null;
}

export function receiptView(world: World): ReceiptView | null {
  const receipt = world.road.run?.receipt;
  if (!receipt) return null;
  const { souls, judged, loot, spare } = receipt;
  const count = countView(world)!;
  return {
    ...receipt,
    count,
    stories: acquaintancesIn(souls.map((soul) => lifeOf(world, soul))),
    souls: souls.map((soul) => ({
      ...soulView(world, soul),
      fee: soul.fee,
      incense: incenseFactor(spare, lifeOf(world, soul).trait),
    })),
    incense: incenseFactor(spare),
    coins: count.total + loot + (judged?.bribe ?? 0),
    judged: judged && {
      soul: soulView(world, judged),
      verdict: judged.verdict,
      truth: lifeOf(world, judged).truth,
      reveal: lifeOf(world, judged).reveal,
      bribe: judged.bribe,
    },
  };
}
