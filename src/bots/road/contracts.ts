import { OLD_YAMA } from '../../data/story/oldYama';
import {
  contractsView,
  contractView,
  rehearseRun,
  type Command,
  type ContractView,
  type Session,
  type Taste,
} from '../../game';
import { sumOf } from '../../rules/fees';
import { best } from '../best';
import type { Style } from '../style';
import { TASTES, type Memory } from './memory';
import type { Outing } from './outings';

/** An offer is worth about a run to it. */
const HARD_BONUS = 2;
/** What it expects to keep of a fee that a trait puts at risk, and of a run with the Burdened to nudge. */
const KEPT = { timid: 0.85, burdened: 0.9 };
const DEALS = 6;

function worthOfCompany({ souls, bonds }: ContractView): number {
  const fees = sumOf(
    souls.map(({ fee, trait }) => fee * (trait === 'timid' && !bonds.includes('steadied') ? KEPT.timid : 1)),
  );
  return (
    fees * (souls.some(({ trait }) => trait === 'sinful') && !bonds.includes('softened') ? KEPT.burdened : 1)
  );
}

/** Those who pay most alone, and whoever the story is waiting for. */
function richestIn({ candidates, seats }: ContractView): number[] {
  const worth = (index: number): number =>
    candidates[index].life === OLD_YAMA.id ? Infinity : candidates[index].fee;
  return [...candidates.keys()].sort((a, b) => worth(b) - worth(a)).slice(0, seats);
}

/** Tries each soul of the bench in each seat. */
function bestCompany(session: Session, contract: ContractView, { road, tier }: Outing): Command {
  const view = (picked: number[]): ContractView =>
    session.look(contractView, contract.id, road, tier, picked)!;
  let picked = richestIn(contract);
  if (contract.candidates.length === contract.seats) return contract.accept.command;
  for (const soul of contract.candidates.keys()) {
    if (picked.includes(soul)) continue;
    const options = [picked, ...picked.map((_, seat) => picked.with(seat, soul))];
    picked = best(options, (each) => {
      const tried = view(each);
      return tried.accept.refusal ? 0 : worthOfCompany(tried);
    });
  }
  return view(picked).accept.command;
}

export function contractWorth(
  session: Session,
  contract: ContractView,
  outing: Outing,
  taste: Taste,
  deals = DEALS,
): number {
  const { stamina } = session.view();
  return session.look(rehearseRun, {
    ...outing,
    taste,
    contract: contract.id,
    picked: richestIn(contract),
    stamina,
    deals,
  }).coins;
}

/** Rehearses every contract as it last steered, and the best one in every way. */
export function chooseContract(session: Session, style: Style, outing: Outing, memory: Memory): Command {
  const contracts = session.look(contractsView, outing.road, outing.tier);
  if (!style.plans) return best(contracts, ({ fee }) => fee).accept.command;
  const contract = best(
    contracts,
    (each) =>
      contractWorth(session, each, outing, memory.taste) *
      (each.clause?.hard && style.drafts !== 'never' ? HARD_BONUS : 1),
  );
  memory.taste = best(TASTES, (taste) => contractWorth(session, contract, outing, taste));
  return bestCompany(session, contract, outing);
}
