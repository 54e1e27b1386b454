import type { JSX } from 'preact';
import type { BuildingId, ItemId } from '../../data/ids';
import { BUILDINGS } from '../../data/realm/buildings';
import { BUILDING_NAMES } from '../../data/realm/names';
import { COOLDOWN } from '../../data/realm/numbers';
import { t } from '../../data/text';
import type { Pace } from '../../data/time';
import type { BuildingView, CooldownView, NextLevel } from '../../game';
import { Icon } from '../art';
import { Card, Checklist, CostList, Meter, say, wait } from '../kit';
import { Benefits } from './Benefits';
import { Holdings } from './Holdings';
import { PayButton } from './PayButton';
import { Shortfall } from './Shortfall';
import { ASK_BUILD, BUILD, TOP, UPGRADE, WHEEL_WARNING } from './words';

const TO_BUILD = t('破土动工', 'Break ground');
const TO_LEVEL = t('修到 {level} 级', 'Towards level {level}');
const NEW = t('新功能：{name}', 'New: {name}');
const COOLING = t('冷却中，还剩 {time}', 'Cooling down: {time} left');
const SOONER = t('每亲自送达一趟，缩短 {time}。', 'Each hand delivery takes {time} off.');
const HASTEN = t('缩短 {time}', '{time} sooner');
const BLUEPRINT = t('买图纸', 'Buy the blueprint');
const ASK_BLUEPRINT = t('用声望值换{name}的图纸？', 'Buy the blueprint of the {name}?');
const KEPT = t('图纸不能退。', 'A blueprint cannot be returned.');

function Cooling({
  cooldown: { ticks, ticksLeft, hasten },
  pace,
}: {
  cooldown: CooldownView;
  pace: Pace;
}): JSX.Element {
  const label = say(COOLING, { time: wait(ticksLeft, pace) });
  const sooner = say(HASTEN, { time: wait(hasten.ticks, pace) });
  return (
    <div class="realm-bar" data-testid="cooldown">
      <div class="realm-progress">
        <small>
          {label} <span class="muted">{say(SOONER, { time: wait(COOLDOWN.perDelivery, pace) })}</span>
        </small>
        <Meter label={label} value={ticks - ticksLeft} max={ticks} colour="blue" />
      </div>
      <PayButton offer={hasten} question={sooner} small data-testid="hasten">
        {sooner} <Icon id="crystals" size={16} /> {hasten.cost.crystals}
      </PayButton>
    </div>
  );
}

function Purchase({ id, next }: { id: BuildingId; next: NextLevel }): JSX.Element {
  const name = BUILDING_NAMES[id];
  const { blueprint, cost, have, level } = next;
  const short = (Object.keys(cost.items ?? {}) as ItemId[]).filter(
    (item) => have.items![item]! < cost.items![item]!,
  );
  return (
    <>
      {short.map((item) => (
        <Shortfall key={item} item={item} count={cost.items![item]! - have.items![item]!} />
      ))}
      <Holdings costs={[{ items: cost.items }]} />
      {blueprint && (
        <div class="realm-bar">
          <CostList cost={blueprint.cost} have={blueprint.have} />
          <PayButton
            offer={blueprint}
            question={say(ASK_BLUEPRINT, { name })}
            warning={say(KEPT)}
            hideReason
            data-testid="buy-blueprint"
          >
            {say(BLUEPRINT)}
          </PayButton>
        </div>
      )}
      <div class="realm-bar realm-total">
        <CostList cost={cost} have={have} />
        <PayButton
          offer={next}
          question={say(ASK_BUILD, { name, level })}
          warning={id === 'rebirthWheel' ? say(WHEEL_WARNING) : undefined}
          look="red"
          hideReason
          primary={level === 1}
          data-testid={`build-${id}`}
          data-guide="build"
        >
          {say(level === 1 ? BUILD : UPGRADE)}
        </PayButton>
      </div>
    </>
  );
}

/** What the next level gives, what it costs, and what is still missing. */
export function NextLevelCard({
  id,
  view: { next, benefits, cooldown, pace },
}: {
  id: BuildingId;
  view: BuildingView;
}): JSX.Element {
  const gained = BUILDINGS[id].milestones.find(({ level }) => level === next?.level);
  return (
    <Card title={!next ? say(TOP) : next.level === 1 ? say(TO_BUILD) : say(TO_LEVEL, { level: next.level })}>
      <Benefits benefits={benefits} />
      {gained && (
        <small>
          <b class="good">{say(NEW, { name: gained.name })}</b> · {say(gained.about)}
        </small>
      )}
      {next && next.needs.some(({ met }) => !met) && <Checklist items={next.needs} />}
      {next && cooldown && <Cooling cooldown={cooldown} pace={pace} />}
      {next && <Purchase id={id} next={next} />}
    </Card>
  );
}
