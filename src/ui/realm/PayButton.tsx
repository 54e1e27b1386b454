import type { ComponentProps, JSX } from 'preact';
import { t } from '../../data/text';
import type { Offer } from '../../game';
import { Button, CostList, say } from '../kit';
import { Holdings } from './Holdings';

interface PayButtonProps extends Omit<ComponentProps<typeof Button>, 'choice' | 'ask'> {
  offer: Offer;
  /** The question that a costly purchase asks. */
  question: string;
  /** Why it cannot be undone. With this it always asks. */
  warning?: string;
}

/** Costly is this many coins and over half the purse, or this many crystals. */
const COSTLY = { coins: 10_000, crystals: 3 };
const YES = t('就这么办', 'Do it');

function isCostly({ cost: { coins = 0, crystals = 0 }, have }: Offer): boolean {
  return crystals >= COSTLY.crystals || (coins >= COSTLY.coins && 2 * coins > have.coins!);
}

export function PayButton({ offer, question, warning, ...button }: PayButtonProps): JSX.Element {
  const body = (
    <div class="stack">
      <CostList cost={offer.cost} />
      <Holdings costs={[offer.cost]} />
      {warning && <p>{warning}</p>}
    </div>
  );
  const ask = warning || isCostly(offer) ? { title: question, body, yes: say(YES) } : undefined;
  return <Button {...button} choice={offer.choice} ask={ask} />;
}
