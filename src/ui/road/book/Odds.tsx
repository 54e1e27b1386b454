import type { JSX } from 'preact';
import type { DropTableId } from '../../../data/road/drops';
import { COMBAT } from '../../../data/road/numbers';
import { ROUTES } from '../../../data/road/routes';
import { t, type Text } from '../../../data/text';
import { fightView, oddsView, type FightView, type OddsView } from '../../../game';
import { Card, percent, say, useView } from '../../kit';
import { EVENT_KINDS } from '../words';

type Row = readonly [what: string, working: string, chance: number];

const DROP_NAMES: Record<DropTableId, Text> = {
  yellowSprings: ROUTES.yellowSprings.name,
  lostForest: ROUTES.lostForest.name,
  rebirthRoad: ROUTES.rebirthRoad.name,
  descent: ROUTES.descent.name,
  wonder: t('奇珍', 'Wonders'),
  book: t('技能书', 'Skill books'),
};

function Workings({ title, note, rows }: { title: Text; note?: string; rows: readonly Row[] }): JSX.Element {
  return (
    <Card title={say(title)}>
      {note && <small class="muted">{note}</small>}
      <table class="workings">
        <tbody>
          {rows.map(([what, working, chance], index) => (
            <tr key={index}>
              <th scope="row">{what}</th>
              <td class="muted">{working}</td>
              <td style={{ textAlign: 'end' }}>
                <b>{percent(chance)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

function fightRows({ stats, enemies, critical, block }: FightView): Row[] {
  const againstEach = enemies.flatMap(({ name, hit, dodge, defense, speed }): Row[] => [
    [
      say(t('命中{name}', 'Hit {name}'), { name }),
      say(t('攻 {attack} ÷ ({attack} + 敌防 {its})', 'attack {attack} ÷ ({attack} + its defence {its})'), {
        ...stats,
        its: defense,
      }),
      hit,
    ],
    [
      say(t('闪避{name}', 'Dodge {name}'), { name }),
      say(
        t('{base} × 速 {speed} ÷ ({speed} + 敌速 {its})', '{base} × speed {speed} ÷ ({speed} + its {its})'),
        { ...stats, base: percent(COMBAT.dodge), its: speed },
      ),
      dodge,
    ],
  ]);
  return [
    ...againstEach,
    [
      say(t('暴击', 'Critical')),
      say(t('{base} + {each}% × 运气 {luck}', '{base} + {each}% × luck {luck}'), {
        ...stats,
        base: percent(COMBAT.critical),
        each: 100 * COMBAT.criticalPerLuck,
      }),
      critical,
    ],
    [
      say(t('格挡', 'Block')),
      say(t('{base} + {each}% × 防 {defense}', '{base} + {each}% × defence {defense}'), {
        ...stats,
        base: percent(COMBAT.block),
        each: 100 * COMBAT.blockPerDefense,
      }),
      block,
    ],
  ];
}

function kindRows({ kinds, factors, fortune }: OddsView): Row[] {
  const bad = say(
    t('阴德 {yinde}：×{merit}；业障 {yezhang}：×{sin}', 'Merit {yinde}: ×{merit}; Sin {yezhang}: ×{sin}'),
    { yinde: fortune.yinde, yezhang: fortune.yezhang, merit: factors.yinde, sin: factors.yezhang },
  );
  const other = factors.other === 1 ? '' : say(t('；其他 ×{n}', '; other ×{n}'), { n: factors.other });
  return [
    [
      say(EVENT_KINDS.good),
      say(t('运气 {luck}：×{n}', 'Luck {luck}: ×{n}'), { luck: fortune.luck, n: factors.luck }),
      kinds.good,
    ],
    [say(EVENT_KINDS.bad), bad + other, kinds.bad],
    [say(EVENT_KINDS.choice), say(t('不受影响', 'Never changes')), kinds.choice],
    [say(EVENT_KINDS.encounter), say(t('其余', 'The rest')), kinds.encounter],
  ];
}

/** Every chance on the road, with its working. */
export function Odds(): JSX.Element {
  const [odds, fight] = [useView(oddsView), useView(fightView)];
  const cursed = odds.fortune.cursed
    ? say(t('此地凶险，阴德至多把厄运减半。', 'Here, Merit can no more than halve misfortune.'))
    : undefined;
  const events = odds.events.map(({ name, kind, base, chance }): Row => [
    say(name),
    say(t('{kind}，基础 {base}', '{kind}, base {base}'), { kind: EVENT_KINDS[kind], base: percent(base) }),
    chance,
  ]);
  const drops = odds.drops.map(({ table, chance, certainIn }): Row => [
    say(DROP_NAMES[table]),
    say(t('{n} 次之内必得', 'Certain within {n}'), { n: certainIn }),
    chance,
  ]);
  return (
    <>
      {fight && (
        <Workings
          title={t('这一战', 'This fight')}
          note={say(t('未命中也会擦中，伤害减半。', 'A miss still grazes, for half damage.'))}
          rows={fightRows(fight)}
        />
      )}
      <Workings title={t('奇遇格', 'On an event tile')} note={cursed} rows={kindRows(odds)} />
      <Workings title={t('十五种奇遇', 'The fifteen events')} rows={events} />
      <Workings title={t('稀有掉落', 'Rare drops')} rows={drops} />
    </>
  );
}
