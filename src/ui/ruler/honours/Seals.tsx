import type { JSX } from 'preact';
import type { SealColour } from '../../../data/ids';
import { SEAL_STRENGTH } from '../../../data/pieces/numbers';
import { SEALS, SEALS_PER_COLOUR } from '../../../data/ruler/growth';
import { t } from '../../../data/text';
import { honoursView, picksDue } from '../../../game';
import { Icon } from '../../art';
import { Button, modifierText, percent, say, useView } from '../../kit';
import './honours.css';

const STRENGTH = t('同色法宝加的底钱与倍数 +{share}', 'pieces of this colour add {share} more');
const FOR_GOOD = t('{gain}。印一经盖下，不能再换。', '{gain}. Once pressed, a seal cannot be changed.');

function sealGain(colour: SealColour): string {
  const pieces = say(STRENGTH, { share: percent(SEAL_STRENGTH) });
  return [...SEALS[colour].each.map(modifierText), pieces].join(say(t('，', ', ')));
}

/** The three colours, with the seals taken of each and, while one is due, the way to take it. */
export function Seals(): JSX.Element {
  const { seals } = useView(honoursView);
  const isDue = useView(picksDue).seals > 0;
  return (
    <ul class="ruler-seals">
      {seals.map(({ colour, count, take }) => {
        const { name, about } = SEALS[colour];
        const ask = {
          title: say(t('领一枚{name}？', 'Take a {name}?'), { name }),
          body: say(FOR_GOOD, { gain: sealGain(colour) }),
          yes: say(t('盖印', 'Press it')),
        };
        return (
          <li key={colour} class={`ruler-seal ruler-seal-${colour}`}>
            <span class="ruler-niche">
              <Icon id={`seal_${colour}`} size={76} />
            </span>
            <h4>{say(name)}</h4>
            <small class="muted">{say(about)}</small>
            <small class="good">{say(t('每枚：{gain}', 'Each: {gain}'), { gain: sealGain(colour) })}</small>
            <span class="ruler-prints" role="img" aria-label={`${count}/${SEALS_PER_COLOUR}`}>
              {Array.from({ length: SEALS_PER_COLOUR }, (_, index) => (
                <i key={index} class={index < count ? 'pressed' : ''} />
              ))}
            </span>
            {isDue && (
              <Button
                choice={take}
                ask={ask}
                look="red"
                small
                aria-label={say(t('领取{name}', 'Take a {name}'), { name })}
              >
                {say(t('领取', 'Take'))}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
