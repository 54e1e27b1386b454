import type { JSX } from 'preact';
import { BUILDINGS } from '../../data/realm/buildings';
import { BUILDING_NAMES } from '../../data/realm/names';
import { t } from '../../data/text';
import type { Pace } from '../../data/time';
import type { Plot } from '../../game';
import { BuildingPicture, Icon } from '../art';
import { amount, Button, Checklist, CostList, exact, openPanel, say, wait } from '../kit';
import { Benefits } from './Benefits';
import { PayButton } from './PayButton';
import { ASK_BUILD, BUILD, LEVEL, TOP, UNBUILT, UPGRADE, WHEEL_WARNING } from './words';

const COOLING = t('冷却 {time}', 'Cooling {time}');
const SPECIALISE = t('可选专精', 'Can specialise');
const FULL = t('满', 'Full');

function Waiting({ plot: { ready, full } }: { plot: Plot }): JSX.Element | null {
  if (ready?.type !== 'gain' && ready?.type !== 'item') return null;
  return (
    <span class="realm-waiting">
      <Icon id={ready.type === 'gain' ? ready.purse : ready.item} size={18} />
      {full ? say(FULL) : amount(ready.type === 'gain' ? ready.amount : ready.count)}
    </span>
  );
}

/** The one thing that stands between a plot and its next level, or the button that builds it. */
function NextStep({ plot: { id, next, cooldownTicks }, pace }: { plot: Plot; pace: Pace }): JSX.Element {
  if (!next) return <small class="muted">{say(TOP)}</small>;
  const unmet = next.needs.filter(({ met }) => !met);
  if (unmet.length > 0) return <Checklist items={unmet.slice(0, 1)} />;
  if (cooldownTicks > 0)
    return <small class="muted">{say(COOLING, { time: wait(cooldownTicks, pace) })}</small>;
  if (next.choice.refusal) return <CostList cost={next.cost} have={next.have} />;
  return (
    <PayButton
      offer={next}
      question={say(ASK_BUILD, { name: BUILDING_NAMES[id], level: next.level })}
      warning={id === 'rebirthWheel' ? say(WHEEL_WARNING) : undefined}
      look="red"
      small
      primary={id === 'yanwangHall' && next.level === 1}
      data-testid={`build-${id}`}
    >
      <span class="sr-only">{say(BUILDING_NAMES[id])}</span>
      {say(next.level === 1 ? BUILD : UPGRADE)} <Icon id="coins" size={16} /> {exact(next.cost.coins!)}
      {next.cost.items && <CostList cost={{ items: next.cost.items }} />}
    </PayButton>
  );
}

export function PlotCard({ plot, pace }: { plot: Plot; pace: Pace }): JSX.Element {
  const { id, level, open, canSpecialise, gain } = plot;
  return (
    <div class="realm-plot" data-building={id}>
      <Button
        look="bare"
        class={`realm-night ${level === 0 ? 'realm-unbuilt' : ''}`}
        title={say(BUILDINGS[id].about)}
        onPress={() => openPanel('realm', id)}
        data-testid={`open-${id}`}
      >
        <BuildingPicture key={level} id={id} level={Math.max(1, level)} size={150} class="realm-picture" />
        <span class="realm-plaque">{say(BUILDING_NAMES[id])}</span>
        <span class="realm-level">{level > 0 ? say(LEVEL, { level }) : say(UNBUILT)}</span>
        <Waiting plot={plot} />
        {canSpecialise && <span class="realm-tag">{say(SPECIALISE)}</span>}
      </Button>
      {open && gain && <Benefits benefits={[gain]} />}
      {open && (
        <div class="realm-step">
          <NextStep plot={plot} pace={pace} />
        </div>
      )}
    </div>
  );
}
