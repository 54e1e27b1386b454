import type { JSX } from 'preact';
import { PURSES } from '../../../data/effects';
import { STANDINGS } from '../../../data/needs';
import type { GrowingStat } from '../../../data/ruler/growth';
import { TITLES } from '../../../data/ruler/titles';
import { t, type Blanks } from '../../../data/text';
import { STATS } from '../../../data/vocabulary';
import { chancesView, levelGains, rulerView, statsView, type RulerView } from '../../../game';
import { Icon, Portrait } from '../../art';
import { amount, exact, Meter, modifierText, percent, say, Stamp, useView } from '../../kit';
import { Entry, Working } from './Entry';
import { ATTRIBUTES, STANDING_NOTES } from './notes';

const CURRENCIES = ['coins', 'crystals', 'reputation'] as const;
const GAUGE_COLOURS = {
  soulPower: 'jade',
  prestige: 'gold',
  yinde: 'jade',
  yezhang: 'red',
  karma: 'plum',
} as const;

function Heading({ ruler }: { ruler: RulerView }): JSX.Element {
  const { name, title, level, expToNext, purses } = ruler;
  const gains = useView(levelGains, level, level + 1);
  return (
    <header class="ruler-heading">
      <span class="ruler-niche ruler-moon">
        <Portrait id="ruler" whole size={140} />
      </span>
      <div class="ruler-heading-name">
        <h3>{name}</h3>
        <Stamp>{say(t('{level} 级', 'Level {level}'), { level })}</Stamp>
        {title && <p class="muted">{say(TITLES[title].name)}</p>}
      </div>
      <div class="ruler-heading-growth">
        <Meter
          label={say(PURSES.exp)}
          value={expToNext ? purses.exp.amount : 1}
          max={expToNext ?? 1}
          colour="red"
        />
        <small class="muted">
          {expToNext === null
            ? say(t('已至最高一级。', 'There is no higher level.'))
            : say(t('经验 {exp}/{next}，下一级：{gains}', 'Experience {exp}/{next}. Next level: {gains}'), {
                exp: purses.exp.amount,
                next: expToNext,
                gains: gains.map(modifierText).join(say(t('，', ', '))),
              })}
        </small>
        <span class="chips">
          {CURRENCIES.map((purse) => (
            <span key={purse} class="chip">
              <Icon id={purse} size={20} />
              {say(PURSES[purse])} {amount(purses[purse].amount)}
            </span>
          ))}
        </span>
      </div>
    </header>
  );
}

function Standings({ ruler, chances }: { ruler: RulerView; chances: Blanks }): JSX.Element {
  return (
    <section>
      <h4>{say(t('魂力与功过', 'Soul and standing'))}</h4>
      {(Object.keys(STANDING_NOTES) as (keyof typeof STANDING_NOTES)[]).map((purse) => {
        const { amount: value, cap } = ruler.purses[purse];
        const name = say(PURSES[purse]);
        const gauge = (
          <span class="ruler-entry-gauge" aria-hidden="true">
            <Meter label={name} value={value} max={cap!} colour={GAUGE_COLOURS[purse]} />
          </span>
        );
        return (
          <Entry key={purse} icon={purse} name={name} value={`${exact(value)}/${exact(cap!)}`} gauge={gauge}>
            <p>{say(STANDING_NOTES[purse], chances)}</p>
          </Entry>
        );
      })}
      <Entry icon="soul_bell" name={say(STANDINGS.transportLevel)} value={exact(ruler.transportLevel)}>
        <p>
          {say(t('1 + √{n}（已完成的运输），向下取整。', '1 + √{n} (the transports made), rounded down.'), {
            n: ruler.transports,
          })}
        </p>
      </Entry>
    </section>
  );
}

export function Sheet(): JSX.Element {
  const ruler = useView(rulerView);
  const figures = useView(statsView);
  const chances = Object.fromEntries(
    Object.entries(useView(chancesView)).map(([key, chance]) => [key, percent(chance)]),
  );
  return (
    <>
      <Heading ruler={ruler} />
      <div class="ruler-columns">
        <section>
          <h4>{say(t('基础属性', 'Attributes'))}</h4>
          {(Object.keys(ATTRIBUTES) as GrowingStat[]).map((stat) => (
            <Entry
              key={stat}
              icon={ATTRIBUTES[stat].icon}
              name={say(STATS[stat].name)}
              value={exact(figures[stat])}
            >
              <Working stat={stat} />
              <p>{say(ATTRIBUTES[stat].note, chances)}</p>
            </Entry>
          ))}
        </section>
        <Standings ruler={ruler} chances={chances} />
      </div>
    </>
  );
}
