import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoadId, TraitId } from '../../data/ids';
import { ROUTES, TIER_NAMES } from '../../data/road/routes';
import { GRADE_DEFS, TRAITS } from '../../data/road/souls';
import { t, type Text } from '../../data/text';
import { contractsView, roadsView, type ContractView, type RoadView, type SoulView } from '../../game';
import { Icon, Portrait } from '../art';
import { Button, Checklist, exact, say, useView, wantedRoute } from '../kit';
import { Descents } from './Descents';

import './contracts.css';

interface Plan {
  road: RoadId;
  tier: number;
}

const FIRST_PLAN: Plan = { road: 'yellowSprings', tier: 0 };

/** What each trait means for the run, in a line. The road book has the exact rule. */
const TRAIT_HINTS: Record<TraitId, Text> = {
  fresh: t('早到加赏，迟到减半', 'pays for haste'),
  timid: t('酬金多，遇战会逃', 'pays more, may flee'),
  general: t('战斗时帮你出手', 'fights beside you'),
  greedy: t('宝箱加倍，要抽成', 'chests ×2, for a cut'),
  sinful: t('酬金加倍，挪步贵', 'fee ×2, nudges ×2'),
  child: t('得阴德，怕陷阱', 'merit, fears traps'),
};

/** The next run starts from the road and tier last taken. */
const lastPlan = signal(FIRST_PLAN);

function Passenger({ soul: { name, grade, trait } }: { soul: SoulView }): JSX.Element {
  return (
    <span class={`contract-soul grade-${grade}`}>
      <Portrait id={trait} grade={grade} size={36} />
      <b>{say(name)} </b>
      <span class="soul-kind">{grade !== 'common' && say(GRADE_DEFS[grade].name)} </span>
      <small class="muted">
        {say(t('{trait}：{hint}', '{trait}: {hint}'), {
          trait: TRAITS[trait].name,
          hint: TRAIT_HINTS[trait],
        })}{' '}
      </small>
    </span>
  );
}

function Contract({
  contract: { souls, fee, accept },
  index,
  onAccept,
}: {
  contract: ContractView;
  index: number;
  onAccept: () => void;
}): JSX.Element {
  return (
    <Button
      look="bare"
      class="choice contract paper"
      choice={accept}
      primary={index === 0}
      hotkey={String(index + 1)}
      onPress={onAccept}
    >
      {souls.map((soul, seat) => (
        <Passenger key={seat} soul={soul} />
      ))}
      <span class="contract-foot">
        <span class="chip">
          <Icon id="coins" size={24} />
          {exact(fee)}{' '}
        </span>
        <span class="brush contract-accept">{say(t('接差', 'Accept'))}</span>
      </span>
    </Button>
  );
}

function Board({ plan }: { plan: Plan }): JSX.Element {
  const contracts = useView(contractsView, plan.road, plan.tier);
  return (
    <div class="dock-cards dock-rack" data-guide="contracts">
      {contracts.map((contract, index) => (
        <Contract
          key={contract.id}
          contract={contract}
          index={index}
          onAccept={() => (lastPlan.value = plan)}
        />
      ))}
    </div>
  );
}

function Tiers({
  road,
  tier,
  onPick,
}: {
  road: RoadView;
  tier: number;
  onPick: (tier: number) => void;
}): JSX.Element | null {
  const open = road.tiers.filter((each) => each.open).length;
  if (open < 2) return null;
  return (
    <select
      class="inked"
      aria-label={say(t('难度', 'Tier'))}
      value={tier}
      onChange={(event) => onPick(Number(event.currentTarget.value))}
    >
      {road.tiers.slice(0, open + 1).map(({ tier, worth, ghostLevel }) => (
        <option key={tier} value={tier}>
          {say(t('{name} · 酬金 ×{worth} · 恶鬼 {level} 级', '{name} · fees ×{worth} · ghosts Lv {level}'), {
            name: TIER_NAMES[tier],
            worth,
            level: ghostLevel,
          })}
        </option>
      ))}
    </select>
  );
}

/** Between runs: where to go, and whom to take. */
export function Contracts(): JSX.Element {
  const roads = useView(roadsView);
  const tierOf = ({ road, tier }: Plan): RoadView['tiers'][number] =>
    roads.find((each) => each.road === road)!.tiers[tier];
  const usualPlan = tierOf(lastPlan.value).open ? lastPlan.value : FIRST_PLAN;
  const [plan, setPlan] = useState<Plan | 'descent'>(usualPlan);
  const wanted = wantedRoute.value;
  useLayoutEffect(() => {
    if (wanted) setPlan(wanted === 'descent' ? wanted : { road: wanted, tier: 0 });
    wantedRoute.value = null;
  }, [wanted]);
  const road = roads.find((each) => plan !== 'descent' && each.road === plan.road);
  const back = (
    <Button primary="fallback" onPress={() => setPlan(usualPlan)}>
      {say(t('回{road}', 'Back to the {road}'), { road: ROUTES[usualPlan.road].name })}
    </Button>
  );

  return (
    <div class="contracts">
      <div class="dock-aids">
        <h2 class="contracts-title">{say(t('选一份差事', 'Choose a contract'))}</h2>
        {(roads[0].runs > 0 || road !== roads[0]) && (
          <>
            {roads.map((each) => (
              <Button
                key={each.road}
                small
                class={each.open ? '' : 'route-locked'}
                aria-pressed={each === road}
                onPress={() => setPlan({ road: each.road, tier: 0 })}
              >
                {say(ROUTES[each.road].name)} ×{ROUTES[each.road].worth}
              </Button>
            ))}
            <Button
              small
              data-guide="descent"
              aria-pressed={plan === 'descent'}
              onPress={() => setPlan('descent')}
            >
              {say(ROUTES.descent.name)}
            </Button>
          </>
        )}
        {road && plan !== 'descent' && (
          <Tiers road={road} tier={plan.tier} onPick={(tier) => setPlan({ ...plan, tier })} />
        )}
      </div>
      {plan === 'descent' && <Descents back={back} />}
      {plan !== 'descent' && tierOf(plan).open && <Board plan={plan} />}
      {plan !== 'descent' && !tierOf(plan).open && (
        <div class="dock-sheet locked-road paper ornate">
          <h3>{say(ROUTES[plan.road].name)}</h3>
          <p>{say(ROUTES[plan.road].about)}</p>
          <Checklist items={tierOf(plan).needs} />
          {back}
        </div>
      )}
    </div>
  );
}
