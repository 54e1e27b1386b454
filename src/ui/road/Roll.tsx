import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PURSES } from '../../data/effects';
import { DICE } from '../../data/road/numbers';
import { ITEMS } from '../../data/ruler/items';
import { SKILLS } from '../../data/ruler/skills';
import { t, type Text } from '../../data/text';
import type { Choice } from '../../game';
import { rollView, type RollView } from '../../game/road/views';
import { Icon } from '../art';
import { Button, Dialog, say, useView } from '../kit';
import { ChoiceCard, TileSeal, type PhaseProps } from './parts';
import { tileName, tileWords } from './words';

function Ahead({ ahead }: Pick<RollView, 'ahead'>): JSX.Element {
  return (
    <ol class="ahead inked" aria-label={say(t('各点数的落脚处', 'Where each face lands'))}>
      {ahead.map((tile, index) => (
        <li key={index}>
          <small>{index + 1}</small>
          <TileSeal tile={tile} size={28} />
          <span class="sr-only">{tileName(tile)}</span>
        </li>
      ))}
    </ol>
  );
}

export function Roll({ usual }: PhaseProps): JSX.Element | null {
  const view = useView(rollView);
  if (!view) return null;
  const { roll, rest, again, stamina, ahead } = view;
  return (
    <div class="dock-cards dock-trio">
      <ChoiceCard
        choice={rest}
        primary={usual.type === 'rest'}
        hotkey="r"

        heading={say(t('歇脚', 'Rest'))}
        picture={<Icon id="nether_tea" size={34} />}
      >
        <span>{say(t('恢复体力', 'Regain stamina'))}</span>
        <span>{say(again ? t('放弃这一掷', 'Gives up this roll') : t('烧一回合香', 'Burns a turn'))}</span>
      </ChoiceCard>
      <ChoiceCard
        choice={roll}
        primary={usual.type === 'roll'}
        class="choice-roll"
        data-guide="roll"
        heading={say(again ? t('再掷', 'Roll again') : t('掷骰', 'Roll'))}
      >
        <span>
          {again && say(t('六点，不烧香 · ', 'A six · '))}
          {say(PURSES.stamina)} −{stamina}
        </span>
      </ChoiceCard>
      <Ahead ahead={ahead} />
    </div>
  );
}

interface FacePickerProps extends Pick<RollView, 'ahead'> {
  title: Text;
  faces: Choice[];
  onClose: () => void;
}

function FacePicker({ title, faces, ahead, onClose }: FacePickerProps): JSX.Element {
  return (
    <Dialog title={say(title)} onClose={onClose}>
      <p>{say(t('要掷出几点？', 'Which face shall it show?'))}</p>
      <div class="grid">
        {faces.map((choice, index) => (
          <Button
            key={index}
            choice={choice}
            onPress={onClose}
            hotkey={String(index + 1)}
            class="face-option"
          >
            <span class="brush">{index + 1}</span>
            <TileSeal tile={ahead[index]} size={28} />
            {tileWords(ahead[index])[0]}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** The dice in the inventory, and 瞬间移动. */
export function SpecialDice(): JSX.Element | null {
  const view = useView(rollView);
  const [naming, setNaming] = useState<{ title: Text; faces: Choice[] } | null>(null);
  if (!view) return null;
  const { swift, fixed, blink, ahead } = view;
  return (
    <>
      {swift.count > 0 && (
        <Button small hideReason choice={swift.roll}>
          <Icon id="dice_swift" /> <span class="aid-name">{say(ITEMS.dice_swift.name)}</span> ×{swift.count}{' '}
          <span class="good">{say(t('多走 {n}', '+{n} pips'), { n: DICE.swiftBonus })}</span>
        </Button>
      )}
      {fixed.count > 0 && (
        <Button small onPress={() => setNaming({ title: ITEMS.dice_fixed.name, faces: fixed.faces })}>
          <Icon id="dice_fixed" /> <span class="aid-name">{say(ITEMS.dice_fixed.name)}</span> ×{fixed.count}{' '}
          <span class="good">{say(t('定点', 'Any face'))}</span>
        </Button>
      )}
      {blink && (
        <Button small onPress={() => setNaming({ title: SKILLS.blink.name, faces: blink.faces })}>
          <Icon id="blink" /> {say(SKILLS.blink.name)} · {say(PURSES.soulPower)} −{blink.soulPower}
        </Button>
      )}
      {naming && <FacePicker {...naming} ahead={ahead} onClose={() => setNaming(null)} />}
    </>
  );
}
