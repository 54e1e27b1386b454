import type { LaneId } from '../../data/ids';
import type { Source } from '../../data/ledger';
import { ROUTES, type TileKind } from '../../data/road/routes';
import { buildOf, ledgerView, type GameEvent, type Summary } from '../../game';
import { piecesIn } from '../../rules/pieces/build';
import { playUntil, seat, type Seat, type Sitting, type Until } from '../sitting';
import { noveltiesOf } from './news';
import { followStory, type StoryRecord } from './story';
import { unlockedBy } from './unlocks';

const SAMPLE_MINUTES = 5;
const LANDINGS_FROM = 5;
const CHECKPOINTS = [9, 14, 19];
const FIRST_HOUR = 60;
/** Enough of the ledger's pages to cover the time between two samples, an idler's absence included. */
const LEDGER_PAGES = 8;

export type Milestone =
  | 'rolled'
  | 'delivered'
  | 'fought'
  | 'forked'
  | 'judged'
  | 'hall2'
  | 'courier'
  | 'forest'
  | 'rift'
  | 'jam'
  | 'piece';
export type Sample = Pick<Summary, 'level' | 'hall' | 'couriers' | 'chapter'> & { minute: number };
export type Totals = Partial<Record<Source, number>>;

/** One bot's whole game, in figures. Times are real minutes. */
export interface Career extends Sample {
  ended: boolean;
  firsts: Partial<Record<Milestone, number>>;
  samples: Sample[];
  /** The longest waits for something new. */
  lulls: { firstHour: number; later: number };
  lanes: Partial<Record<LaneId, number>>;
  runs: Sitting['runs'];
  /** From the chapter that `LANDINGS_FROM` names, by kind, and those on open road at which no piece fired. Arriving is not a landing. */
  landings: Partial<Record<TileKind | 'idle', number>>;
  /** Its pieces as each of `CHECKPOINTS` began and at the end, and its save at each. */
  builds: string[][];
  saves: string[];
  income: Totals;
  spending: Totals;
  unlocks: string[];
  story: StoryRecord;
}

function milestoneOf(event: GameEvent): Milestone | false | undefined {
  switch (event.type) {
    case 'rolled':
    case 'judged':
      return event.type;
    case 'fightBegan':
      return 'fought';
    case 'wayTaken':
      return event.way === 'lostForest' ? 'forest' : event.way !== 'yellowSprings' && 'forked';
    case 'runEnded':
      return event.outcome === 'delivered' && (event.depth ? 'rift' : 'delivered');
    case 'buildingRaised':
      return event.building === 'yanwangHall' && event.level === 2 && 'hall2';
    case 'couriersHired':
      return 'courier';
    case 'pieceTaken':
      return 'piece';
    case 'jamCleared':
      return 'jam';
  }
}

function add<Key extends string>(counts: Partial<Record<Key, number>>, key: Key, amount: number): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

export function followCareer(who: Seat, until: Until = 'ending', keepsArrivals = false): Career {
  const sitting = seat(who);
  const { session, minutes } = sitting;
  const sample = (): Sample => {
    const { level, hall, couriers, chapter } = session.view();
    return { minute: minutes(), level, hall, couriers, chapter };
  };
  const career: Career = {
    ...sample(),
    ended: false,
    firsts: {},
    samples: [],
    lulls: { firstHour: 0, later: 0 },
    lanes: {},
    runs: sitting.runs,
    landings: {},
    builds: [],
    saves: [],
    income: {},
    spending: {},
    unlocks: [],
    story: followStory(sitting, keepsArrivals),
  };
  const unlocks = new Set<string>();
  const entries = new Map<string, ['income' | 'spending', Source, number]>();
  const known = new Set<string>();
  let lastNews = 0;

  function note(event: GameEvent): void {
    const milestone = milestoneOf(event);
    if (milestone) career.firsts[milestone] ??= minutes();
    if (event.type === 'wayTaken' && milestone === 'forked') add(career.lanes, event.way as LaneId, 1);
    for (const novelty of noveltiesOf(event)) {
      if (!known.has(novelty)) noteNews();
      known.add(novelty);
    }
  }

  function noteLandings(events: readonly GameEvent[]): void {
    events.forEach((event, index) => {
      if (event.type !== 'landed' || event.spot.place === ROUTES[event.spot.route].length) return;
      add(career.landings, event.kind, 1);
      const next = events.slice(index + 1).find(({ type }) => type === 'pieceFired' || type === 'walked');
      if (event.kind === 'plain' && next?.type !== 'pieceFired') add(career.landings, 'idle', 1);
    });
  }

  function keepCheckpoint(): void {
    const { chapter, phase } = session.view();
    if (phase !== 'contract' || !(chapter >= CHECKPOINTS[career.saves.length])) return;
    career.saves.push(session.save());
    career.builds.push(piecesIn(session.look(buildOf)));
  }

  function noteNews(): void {
    const era = minutes() <= FIRST_HOUR ? 'firstHour' : 'later';
    career.lulls[era] = Math.max(career.lulls[era], minutes() - lastNews);
    lastNews = minutes();
  }

  /** A page that is read again replaces its earlier, unfinished self. */
  function takeSample(): void {
    career.samples.push(sample());
    const ledger = session.look(ledgerView, LEDGER_PAGES);
    for (const side of ['income', 'spending'] as const) {
      for (const { source, amounts } of ledger[side])
        amounts.forEach((amount, page) =>
          entries.set(`${side} ${source} ${ledger.pages[page]}`, [side, source, amount]),
        );
    }
  }

  session.subscribe((events, command) => {
    events.forEach(note);
    if (command && session.view().chapter >= LANDINGS_FROM) noteLandings(events);
    if (command?.type === 'goOn') keepCheckpoint();
    for (const unlock of unlockedBy(events, command)) unlocks.add(unlock);
  });
  takeSample();
  playUntil(
    sitting,
    until,
    () => minutes() >= career.samples.at(-1)!.minute + SAMPLE_MINUTES && takeSample(),
  );
  takeSample();
  career.builds.push(piecesIn(session.look(buildOf)));
  career.saves.push(session.save());
  for (const [side, source, amount] of entries.values()) add(career[side], source, amount);
  return { ...career, ...sample(), ended: session.view().ended, unlocks: [...unlocks] };
}
