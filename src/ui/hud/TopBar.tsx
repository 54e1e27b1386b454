import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { PURSES, type Purse } from '../../data/effects';
import { TITLES } from '../../data/ruler/titles';
import { t } from '../../data/text';
import { flowView, rulerView, type RulerView } from '../../game';
import { Icon } from '../art';
import { incomeText } from '../fleet/rates';
import { Button, Meter, played, say, session, sheet, useView } from '../kit';
import { Counter } from '../kit/Counter';
import { SaveMark } from '../saves';
import { useFlyingCoins } from './coins';
import './top.css';

const EARNED_LATER: readonly Purse[] = ['yinde', 'yezhang', 'reputation', 'crystals'];

function Name({ purse }: { purse: Purse }): JSX.Element {
  return (
    <>
      <Icon id={purse} size={22} />
      <span class="purse-name">{say(PURSES[purse])} </span>
    </>
  );
}

function Income(): JSX.Element | null {
  const { coins, pace } = useView(flowView);
  return coins > 0 ? <small class="good">{incomeText(coins, pace)}</small> : null;
}

function Coins({ ruler }: { ruler: RulerView }): JSX.Element {
  const counter = useRef<HTMLLIElement>(null);
  useFlyingCoins(counter);
  return (
    <li ref={counter} class="purse purse-coins" data-purse="coins" title={say(PURSES.coins)}>
      <Name purse="coins" />
      <Counter value={ruler.purses.coins.amount} />
      <Income />
    </li>
  );
}

function Pool({ purse, ruler }: { purse: 'stamina' | 'soulPower'; ruler: RulerView }): JSX.Element {
  const { amount, cap } = ruler.purses[purse];
  return (
    <li class="purse purse-pool" data-purse={purse} title={say(PURSES[purse])}>
      <Name purse={purse} />
      <Meter
        label={say(PURSES[purse])}
        value={amount}
        max={cap ?? amount}
        colour={purse === 'stamina' ? 'gold' : 'jade'}
      />
      <Counter value={amount} />
    </li>
  );
}

export function TopBar(): JSX.Element {
  const ruler = useView(rulerView);
  const { name, title, level, expToNext, purses } = ruler;
  // A purse that has been emptied keeps its place.
  const earned = useRef(new Set<Purse>()).current;
  for (const purse of EARNED_LATER) if (purses[purse].amount > 0) earned.add(purse);

  return (
    <div class="top-bar" data-covers>
      <Button
        look="bare"
        class="top-menu"
        aria-label={say(t('菜单', 'Menu'))}
        onPress={() => (sheet.value = 'menu')}
      >
        <span class="top-seal" aria-hidden="true">
          冥
        </span>
        <span class="top-menu-lines" aria-hidden="true" />
      </Button>
      <div class="top-ruler">
        <b class="top-name">{name}</b>{' '}
        <small class="muted">
          {title && <span class="top-title">{say(TITLES[title].name)} · </span>}
          {say(t('{level} 级', 'Lv {level}'), { level })}
        </small>
        <Meter
          label={say(PURSES.exp)}
          value={expToNext ? purses.exp.amount : 1}
          max={expToNext ?? 1}
          colour="red"
        />
      </div>
      <ul class="top-purses" aria-label={say(t('资源', 'Resources'))}>
        <Coins ruler={ruler} />
        <Pool purse="stamina" ruler={ruler} />
        <Pool purse="soulPower" ruler={ruler} />
        {EARNED_LATER.filter((purse) => earned.has(purse)).map((purse) => (
          <li key={purse} class="purse purse-later" data-purse={purse} title={say(PURSES[purse])}>
            <Name purse={purse} />
            <Counter value={purses[purse].amount} />
          </li>
        ))}
      </ul>
      {session.value === played.value && <SaveMark />}
    </div>
  );
}
