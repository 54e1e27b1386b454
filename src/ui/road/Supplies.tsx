import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PURSES } from '../../data/effects';
import type { ItemId, SkillId } from '../../data/ids';
import { ITEMS } from '../../data/ruler/items';
import { SKILLS } from '../../data/ruler/skills';
import { t, type Text } from '../../data/text';
import { dieView, rollView, runView, skillView, suppliesView, type Choice, type RollView } from '../../game';
import { Icon } from '../art';
import { Button, Dialog, say, useView } from '../kit';
import { Purses } from '../kit/Purses';
import { Relief } from '../ruler/bag/Relief';
import { HarmTag, TileSeal } from './parts';
import { tileSpoken } from './words';

/** An item or a skill that would help now. A die whose face is named has a choice for each face. */
interface Aid {
  id: ItemId | SkillId;
  name: Text;
  about: Text;
  /** How many are left, or what it costs. */
  note: ComponentChildren;
  use: Choice | Choice[];
}

const SUPPLIES = t('锦囊', 'Supplies');
const MOST_ICONS = 4;

function item(id: ItemId, count: number, use: Aid['use']): Aid[] {
  return count > 0
    ? [
        {
          id,
          name: ITEMS[id].name,
          about: ITEMS[id].about,
          note: (
            <>
              ×{count} <Relief item={id} />
            </>
          ),
          use,
        },
      ]
    : [];
}

function skill(id: SkillId, soulPower: number, use: Aid['use']): Aid[] {
  const note = `${say(PURSES.soulPower)} −${soulPower}`;
  return [{ id, name: SKILLS[id].name, about: SKILLS[id].about, note, use }];
}

function dice({ swift, fixed, blink }: RollView): Aid[] {
  return [
    ...item('dice_swift', swift.count, swift.roll),
    ...item('dice_fixed', fixed.count, fixed.faces),
    ...(blink ? skill('blink', blink.soulPower, blink.faces) : []),
  ];
}

function AidRow({
  aid: { id, name, about, note, use },
  ahead,
  onUsed,
}: {
  aid: Aid;
  ahead: RollView['ahead'];
  onUsed: () => void;
}): JSX.Element {
  const { faces } = useView(dieView);
  const words = (
    <>
      <Icon id={id} size={38} />
      <span>
        <span class="brush">{say(name)}</span> <small>{note} </small>
        <small class="muted aid-about">{say(about)}</small>
      </span>
    </>
  );
  if (!Array.isArray(use))
    return (
      <Button look="bare" class="option aid" choice={use} onPress={onUsed}>
        {words}
      </Button>
    );
  return (
    <div class="card aid" role="group" aria-label={say(name)}>
      {words}
      <div class="aid-faces">
        {use.map((choice, index) => (
          <Button key={index} small hideReason choice={choice} onPress={onUsed}>
            {faces[index].number} <TileSeal tile={ahead[index]} size={24} />
            <HarmTag tile={ahead[index]} />
            <span class="sr-only">{tileSpoken(ahead[index])}</span>
          </Button>
        ))}
      </div>
    </div>
  );
}

/** The special dice, the supplies and the road's skills, behind one button that shows what is at hand. */
export function Supplies(): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const [roll, supplies, trace] = [useView(rollView), useView(suppliesView), useView(runView)?.trace];
  const tracing = useView(skillView, 'soul_trace');
  const aids = [
    ...(roll ? dice(roll) : []),
    ...(trace ? skill('soul_trace', tracing.soulPower!, trace) : []),
    ...supplies.flatMap((supply) => item(supply.item, supply.count, supply.use)),
  ];
  if (aids.length === 0) return null;
  const close = (): void => setOpen(false);
  return (
    <>
      <Button small hotkey="u" aria-haspopup="dialog" onPress={() => setOpen(true)}>
        <span class="aid-icons">
          {aids.slice(0, MOST_ICONS).map(({ id }) => (
            <Icon key={id} id={id} />
          ))}
        </span>
        {say(SUPPLIES)}
      </Button>
      {isOpen && (
        <Dialog title={say(SUPPLIES)} onClose={close}>
          {(roll?.blink ?? trace) && <Purses of={['soulPower']} />}
          {aids.map((aid) => (
            <AidRow key={aid.id} aid={aid} ahead={roll?.named ?? []} onUsed={close} />
          ))}
        </Dialog>
      )}
    </>
  );
}
