import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { PURSES, type Purse } from '../../data/effects';
import { TITLES } from '../../data/ruler/titles';
import { t } from '../../data/text';
import { flowView, rulerView, type RulerView } from '../../game';
import { Icon } from '../art';
import { Button, incomeText, Meter, played, say, session, sheet, useView } from '../kit';
import { Counter } from '../kit/Counter';
import { SaveMark } from '../saves';
import { useFlyingCoins } from './coins';
import './top.css';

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

function Stamina({ ruler }: { ruler: RulerView }): JSX.Element {
  const { amount, cap } = ruler.purses.stamina;
  return (
    <li class="purse purse-pool" data-purse="stamina" title={say(PURSES.stamina)}>
      <Name purse="stamina" />
      <Meter label={say(PURSES.stamina)} value={amount} max={cap ?? amount} />
      <Counter value={amount} />
    </li>
  );
}

/** Level, coins, income and stamina. Every other currency shows where it is spent. */
export function TopBar(): JSX.Element {
  const ruler = useView(rulerView);
  const { name, title, level, expToNext, purses } = ruler;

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
        <b class="top-name" data-verbatim>
          {name}
        </b>{' '}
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
        <Stamina ruler={ruler} />
      </ul>
      {session.value === played.value && <SaveMark />}
    </div>
  );
}
