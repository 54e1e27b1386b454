import type { Acquaintance } from '../../../data/road/acquaintances';
import { ANSWERS, type Answer, type Verdict } from '../../../data/road/souls';
import { lifeOf, passengerOf, soulsAboard } from '../../../ecs/road/souls';
import type { Receipt } from '../../../ecs/road/state';
import type { World } from '../../../ecs/world';
import { acquaintancesIn } from '../../../rules/company';
import { incenseFactor } from '../../../rules/fees';
import { countFor } from '../../../systems/road/fees';
import { bribeOf, defendant, hearingOf, isAwaited } from '../../../systems/road/judgement';
import { passengersAboard, phaseOf } from '../../../systems/road/situation';
import { choice, type Choice } from '../../choice';
import { countView, type CountView } from '../../pieces/views/count';
import { caseView, rulingView, type CaseView, type RulingView } from '../../trial/views';
import { soulView, type SoulView } from './souls';

export interface JudgementView extends CaseView {
  soul: SoulView;
  bribe: number;
  /** What withholding the soul gives up. */
  fee: number;
  /** The story waits for this soul to cross, so withholding it holds the story up. */
  awaited: boolean;
  /** Each points at nothing. */
  verdicts: { verdict: Answer; judge: Choice }[];
}

export function judgementView(world: World): JudgementView | null {
  if (phaseOf(world) !== 'judge') return null;
  const soul = passengerOf(world, defendant(world));
  const aboard = passengersAboard(world);
  return {
    soul: soulView(world, soul),
    ...caseView(world, hearingOf(world)),
    bribe: bribeOf(world, soul),
    fee:
      countFor(world, aboard).total -
      countFor(world, aboard.toSpliced(soulsAboard(world).indexOf(defendant(world)), 1)).total,
    awaited: isAwaited(soul),
    verdicts: ANSWERS.map((verdict) => ({ verdict, judge: choice(world, { type: 'judge', verdict }) })),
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
  judged: (RulingView & { soul: SoulView; verdict: Verdict; bribe: number }) | null;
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
      ...rulingView(world, judged.life, judged.verdict),
      bribe: judged.bribe,
    },
  };
}
