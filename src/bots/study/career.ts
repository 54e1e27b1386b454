import type { LaneId } from '../../data/ids';
import type { Source } from '../../data/ledger';
import { ledgerView, type GameEvent, type Summary } from '../../game';
import { playUntil, seat, type Seat, type Until } from '../sitting';
import { NEWS, noveltiesOf } from './news';
import { unlockedBy } from './unlocks';

const SAMPLE_MINUTES = 5;
const FIRST_HOUR = 60;
/** Enough of the ledger's pages to cover the time between two samples, an idler's absence included. */
const LEDGER_PAGES = 8;

export type Milestone =
  'rolled' | 'delivered' | 'fought' | 'forked' | 'judged' | 'hall2' | 'courier' | 'forest' | 'rift' | 'jam';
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
  runs: { delivered: number; failed: number };
  income: Totals;
  spending: Totals;
  unlocks: string[];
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
    case 'jamCleared':
      return 'jam';
  }
}

function add<Key extends string>(counts: Partial<Record<Key, number>>, key: Key, amount: number): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

export function followCareer(who: Seat, until: Until = 'ending'): Career {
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
    runs: { delivered: 0, failed: 0 },
    income: {},
    spending: {},
    unlocks: [],
  };
  const unlocks = new Set<string>();
  const entries = new Map<string, ['income' | 'spending', Source, number]>();
  const known = new Set<string>();
  let lastNews = 0;

  function note(event: GameEvent): void {
    const milestone = milestoneOf(event);
    if (milestone) career.firsts[milestone] ??= minutes();
    if (event.type === 'wayTaken' && milestone === 'forked') add(career.lanes, event.way as LaneId, 1);
    if (event.type === 'runEnded') career.runs[event.outcome === 'delivered' ? 'delivered' : 'failed']++;
    if (NEWS.includes(event.type)) noteNews();
    for (const novelty of noveltiesOf(session, event)) {
      if (!known.has(novelty)) noteNews();
      known.add(novelty);
    }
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
    for (const unlock of unlockedBy(events, command)) unlocks.add(unlock);
  });
  takeSample();
  playUntil(
    sitting,
    until,
    () => minutes() >= career.samples.at(-1)!.minute + SAMPLE_MINUTES && takeSample(),
  );
  takeSample();
  for (const [side, source, amount] of entries.values()) add(career[side], source, amount);
  return { ...career, ...sample(), ended: session.view().ended, unlocks: [...unlocks] };
}
