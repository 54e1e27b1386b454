import type { JSX } from 'preact';
import type { GearId, ItemId } from '../../../data/ids';
import { GRADE_DEFS } from '../../../data/road/souls';
import { GEAR, SLOT_NAMES } from '../../../data/ruler/gear';
import { ITEM_KINDS, ITEMS, type ItemKind } from '../../../data/ruler/items';
import { SKILLS } from '../../../data/ruler/skills';
import { t, type Text } from '../../../data/text';
import { STATS } from '../../../data/vocabulary';
import { gearComparison, gearView, inventoryView, skillsPutDown } from '../../../game';
import { Button, modifierText, Phrases, say, statValue, useView } from '../../kit';
import { Detail } from '../Detail';
import { Parting } from './Parting';
import { Relief } from './Relief';

const SPENT_ELSEWHERE: Partial<Record<ItemKind, Text>> = {
  die: t('掷骰之前选用。', 'Choose it before a roll.'),
  material: t('用于建筑、炼丹和锻造。', 'Goes into buildings, pills and gear.'),
};

const PUT_DOWN = t(
  '这样就少带一门技能，得放下{skills}。技能还会，只是不在身上。',
  'You will have room for one skill fewer, and put down {skills}. You still know it.',
);

function isGear(item: ItemId): item is GearId {
  return item in GEAR;
}

function Kind({ item, rest }: { item: ItemId; rest: string[] }): JSX.Element {
  const { grade, kind } = ITEMS[item];
  const name = isGear(item) ? SLOT_NAMES[GEAR[item].slot] : ITEM_KINDS[kind].name;
  return (
    <>
      <span style={{ color: `var(--${grade})` }}>{say(GRADE_DEFS[grade].name)}</span> ·{' '}
      {[say(name), ...rest].join(' · ')}
    </>
  );
}

function Comparison({ gear, worn }: { gear: GearId; worn: GearId | null }): JSX.Element {
  const changes = useView(gearComparison, gear);
  return (
    <table class="ruler-comparison">
      <thead>
        <tr>
          <td />
          <th scope="col">{say(worn ? GEAR[worn].name : t('现在', 'Now'))}</th>
          <th scope="col">{say(t('换上后', 'With this'))}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ stat, now, after }) => (
          <tr key={stat}>
            <th scope="row">{say(STATS[stat].name)}</th>
            <td>{statValue(stat, now)}</td>
            <td class={after > now ? 'good' : 'bad'}>{statValue(stat, after)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GearDetail({ gear }: { gear: GearId }): JSX.Element {
  const { name, about, slot, modifiers } = GEAR[gear];
  const { worn, unequip, spares } = useView(gearView).find((each) => each.slot === slot)!;
  const isWorn = worn === gear;
  const putDown = useView(skillsPutDown, slot, isWorn ? null : gear);
  const verb = say(isWorn ? t('卸下', 'Take off') : t('换上', 'Put on'));
  const ask = {
    title: say(isWorn ? t('卸下{name}？', 'Take off the {name}?') : t('换上{name}？', 'Put on the {name}?'), {
      name,
    }),
    body: say(PUT_DOWN, { skills: putDown.map((skill) => say(SKILLS[skill].name)).join(say(t('、', ', '))) }),
    yes: verb,
  };
  const action = (
    <Button
      ask={putDown.length > 0 ? ask : undefined}
      choice={isWorn ? unequip : spares.find((spare) => spare.gear === gear)?.equip}
      look={isWorn ? 'plain' : 'red'}
      small
    >
      {verb}
    </Button>
  );
  return (
    <Detail
      icon={gear}
      title={say(name)}
      kind={<Kind item={gear} rest={isWorn ? [say(t('已装备', 'worn'))] : []} />}
      actions={action}
    >
      <p>{say(about)}</p>
      {isWorn ? (
        <Phrases phrases={modifiers.map((each) => ({ text: modifierText(each), tone: 'good' }))} />
      ) : (
        <Comparison gear={gear} worn={worn} />
      )}
      <Parting item={gear} />
    </Detail>
  );
}

function GoodsDetail({ item }: { item: ItemId }): JSX.Element {
  const { name, about, kind, grade } = ITEMS[item];
  const { count = 0, use } = useView(inventoryView).items.find((each) => each.item === item) ?? {};
  const verb = say(kind === 'book' ? t('读', 'Read') : t('使用', 'Use'));
  const isPrecious = grade === 'epic' || grade === 'legendary';
  const ask = { title: say(t('用掉{name}？', 'Use up your {name}?'), { name }), body: say(about), yes: verb };
  const action = use && (
    <Button choice={use} look="red" small ask={isPrecious ? ask : undefined}>
      {verb}
    </Button>
  );
  return (
    <Detail
      icon={item}
      title={say(name)}
      kind={<Kind item={item} rest={[say(t('共 {count}', 'you have {count}'), { count })]} />}
      actions={action}
    >
      <p>{say(about)}</p>
      <Relief item={item} />
      {SPENT_ELSEWHERE[kind] && <small class="muted">{say(SPENT_ELSEWHERE[kind])}</small>}
      <Parting item={item} />
    </Detail>
  );
}

export function ItemDetail({ item }: { item: ItemId }): JSX.Element {
  return isGear(item) ? <GearDetail gear={item} /> : <GoodsDetail item={item} />;
}
