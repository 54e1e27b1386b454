import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoadId } from '../../data/ids';
import { BONDS } from '../../data/road/company';
import { ROUTES, TIER_NAMES } from '../../data/road/routes';
import { t } from '../../data/text';
import {
  contractsView,
  contractView,
  missionView,
  roadsView,
  type ContractView,
  type RoadView,
} from '../../game';
import { Icon } from '../art';
import { Button, Checklist, exact, say, useView, wantedRoute } from '../kit';
import { Descents } from './Descents';
import { Mission } from './Mission';
import { Passenger, Passengers } from './Passengers';
import './contracts.css';
import './venture.css';

interface Plan {
  road: RoadId;
  tier: number;
}

const FIRST_PLAN: Plan = { road: 'yellowSprings', tier: 0 };

/** The next run starts from the road and tier last taken. */
const lastPlan = signal(FIRST_PLAN);

/** With more souls than this, each keeps to one line. */
const MOST_WITH_HINTS = 4;

function Terms({ contract: { clause, bonds, ties } }: { contract: ContractView }): JSX.Element {
  const company = [...bonds.map((bond) => BONDS[bond].name), ...ties];
  return (
    <>
      {company.length > 0 && <small class="good">{company.map((each) => say(each)).join(' · ')} </small>}
      {clause && (
        <small class="contract-clause">
          <b class={clause.hard ? 'bad' : 'count-mult'}>{say(clause.name)}</b> · {say(clause.line)}{' '}
        </small>
      )}
    </>
  );
}

/** While a chapter's own run is posted, a contract would carry it unless told not to. */
function asOrdinary(contract: ContractView): ContractView {
  const { accept } = contract;
  return accept.command.type === 'accept'
    ? { ...contract, accept: { ...accept, command: { ...accept.command, ordinary: true } } }
    : contract;
}

function Contract({ listed, index, plan }: { listed: ContractView; index: number; plan: Plan }): JSX.Element {
  const [picked, setPicked] = useState<number[]>();
  const [isPicking, setPicking] = useState(false);
  const priced = useView(contractView, listed.id, plan.road, plan.tier, picked) ?? listed;
  const contract = useView(missionView) ? asOrdinary(priced) : priced;
  const { souls, candidates, seats, fee, accept } = contract;
  const canPick = candidates.length > seats;
  const onAccept = (): void => void (lastPlan.value = plan);
  function stopPicking(): void {
    if (souls.length < seats) setPicked(undefined);
    setPicking(false);
  }
  return (
    <div class="contract-slip">
      <Button
        look="bare"
        class="choice contract paper"
        choice={isPicking ? { ...accept, refusal: listed.accept.refusal } : accept}
        primary={index === 0}
        hotkey={String(index + 1)}
        onPress={onAccept}
      >
        {souls.map((soul, seat) => (
          <Passenger key={seat} soul={soul} isBrief={canPick || seats > MOST_WITH_HINTS} />
        ))}
        <Terms contract={contract} />
        <span class="contract-foot">
          <span class="chip">
            <Icon id="coins" size={24} />
            {exact(fee)}{' '}
          </span>
          <span class="brush contract-accept">{say(t('接差', 'Accept'))}</span>
        </span>
      </Button>
      {canPick && (
        <Button small class="contract-pick inked" aria-haspopup="dialog" onPress={() => setPicking(true)}>
          {say(t('换人', 'Pick passengers'))}
          {candidates.some(({ knows }) => knows !== null) && (
            <span class="good">{say(t(' · 有故人', ' · two have met'))}</span>
          )}
        </Button>
      )}
      {isPicking && (
        <Passengers
          contract={contract}
          picked={picked ?? candidates.flatMap((soul, place) => (soul.picked ? place : []))}
          onPick={setPicked}
          onAccept={onAccept}
          onClose={stopPicking}
        />
      )}
    </div>
  );
}

function Board({ plan }: { plan: Plan }): JSX.Element {
  const contracts = useView(contractsView, plan.road, plan.tier);
  return (
    <div class="dock-cards dock-rack" data-guide="contracts">
      {contracts.map((contract, index) => (
        <Contract key={contract.id} listed={contract} index={index} plan={plan} />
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
  const mission = useView(missionView);
  // Until something is picked, the board shows the chapter's own run, or else the road last taken.
  const [picked, setPlan] = useState<Plan | 'descent' | null>(null);
  const lead = picked ? null : mission;
  const plan = picked ?? usualPlan;
  const wanted = wantedRoute.value;
  useLayoutEffect(() => {
    if (wanted === 'usual') setPlan(null);
    else if (wanted) setPlan(wanted === 'descent' ? wanted : { road: wanted, tier: 0 });
    wantedRoute.value = null;
  }, [wanted]);
  const road = roads.find((each) => !lead && plan !== 'descent' && each.road === plan.road);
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
            {mission && (
              <Button small class="route-mission" aria-pressed={lead !== null} onPress={() => setPlan(null)}>
                {say(t('本章', 'Chapter'))}
              </Button>
            )}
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
      {lead && <Mission key={lead.id} mission={lead} onOrdinary={() => setPlan(usualPlan)} />}
      {plan === 'descent' && <Descents back={back} />}
      {!lead && plan !== 'descent' && tierOf(plan).open && <Board plan={plan} />}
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
