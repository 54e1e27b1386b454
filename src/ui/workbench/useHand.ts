import { useState } from 'preact/hooks';
import type { WeatherId } from '../../data/fleet/weather';
import type { RoadId } from '../../data/ids';
import { benchView, workbenchView, type BenchView, type HeldWork, type PieceView } from '../../game';
import { announce, confirm, reason, say, send, session, toast, useView } from '../kit';
import { opening } from './opening';
import { WORDS } from './words';

interface Grip {
  held: HeldWork | null;
  route: RoadId;
  place: number;
}

/** The tile that is pointed at, the work that is held over it, and all that can be done with them. */
export interface Hand extends Grip {
  view: BenchView;
  turnTo(route: RoadId): void;
  point(place: number): void;
  /** Points at the next plot, or the one before. */
  step(way: 1 | -1): void;
  /** Takes up the work that stands there, or keeps hold of the one that is held there. False if there is neither. */
  lift(place: number): boolean;
  put(place: number): void;
  /** A lifted work goes back to its plot. One that is not built yet stays in hand. */
  putBack(): void;
}

export function askToGiveUp({ name, line }: PieceView): Parameters<typeof confirm>[0] {
  return {
    title: say(WORDS.giveUp, { name }),
    body: say(WORDS.lost, { line }),
    yes: say(WORDS.pullDown),
    danger: true,
  };
}

function look({ held, route, place }: Grip): BenchView {
  return session.peek()!.look(benchView, held, { route, place });
}

/** The allowed plot nearest to the road's works, a free one before any other. */
function gripOn(route: RoadId, held: HeldWork | null): Grip {
  const { plots } = look({ held, route, place: 0 });
  const anchor = plots.find(({ standing }) => standing) ?? plots[Math.floor(plots.length / 4)];
  const allowed = plots
    .filter((plot) => plot.allowed)
    .sort((a, b) => Math.abs(a.place - anchor.place) - Math.abs(b.place - anchor.place));
  return { held, route, place: (allowed.find(({ standing }) => !standing) ?? anchor).place };
}

function firstGrip(): Grip {
  const { piece, seller, route, place } = opening.peek();
  if (piece && route && place) return { held: { piece, from: { route, place } }, route, place };
  const held = piece ? { piece, seller } : null;
  const open = session
    .peek()!
    .look(workbenchView)
    .roads.filter((road) => road.open);
  const grips = (route ? [route] : open.map((road) => road.route)).map((road) => gripOn(road, held));
  return (
    grips.find((grip) => look(grip).plots.some(({ allowed, standing }) => allowed && !standing)) ?? grips[0]
  );
}

export function useHand(weather: WeatherId | undefined): Hand {
  const [grip, setGrip] = useState(firstGrip);
  const { held, route, place } = grip;
  const view = useView(benchView, held, { route, place }, weather);
  const standingAt = (at: number): PieceView | null =>
    view.plots.find((plot) => plot.place === at)?.standing ?? null;
  const point = (at: number): void => setGrip((last) => ({ ...last, place: at }));
  const putBack = (): void => setGrip((last) => (last.held?.from ? { held: null, ...last.held.from } : last));

  function step(way: 1 | -1): void {
    const places = view.plots.map((plot) => plot.place);
    const next = way > 0 ? places.find((at) => at > place) : places.findLast((at) => at < place);
    if (next !== undefined) point(next);
  }

  function lift(at: number): boolean {
    const work = standingAt(at);
    if (held && at === place) return true;
    if (!work || (held && !held.from)) return false;
    setGrip({ held: { piece: work.id, from: { route, place: at } }, route, place: at });
    return true;
  }

  async function put(at: number): Promise<void> {
    const { put: choice, held: piece } = look({ held, route, place: at });
    if (!held || !choice || !piece) return;
    if (held.from?.route === route && held.from.place === at) return putBack();
    point(at);
    if (choice.refusal) return toast(reason(choice.refusal), { tone: 'warning' });
    const lost = held.from ? null : standingAt(at);
    if ((lost && !(await confirm(askToGiveUp(lost)))) || !send(choice.command)) return;
    setGrip({ held: null, route, place: at });
    announce(say(WORDS.placed, { name: piece.name, place: at }));
  }

  return {
    ...grip,
    view,
    turnTo: (road) => setGrip(gripOn(road, held)),
    point,
    step,
    lift,
    put: (at) => void put(at),
    putBack,
  };
}
