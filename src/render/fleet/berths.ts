import { STATION_IDS } from '../../data/fleet/stations';
import { PHASE } from '../../data/road/travellers';
import { SQUARES, type Lanterns } from '../../game';
import { clamp } from '../maths';
import { LOOK } from './looks';
import { queueLength, QUEUES, queueWidth } from './queues';
import { FIRST_TILE, GRAIN, LANE_OF_SQUARE, STEP_OF_SQUARE, wayOf, WAYS, xOf, yOf } from './ways';

/** A lantern burns brighter once its count multiplies the fee by this much, in hundredths squared. */
const RICH = 1.5 * 100 * 100;
const FERRY = STATION_IDS.indexOf('ferry');
const PAST_THE_RIVER = Uint8Array.from(SQUARES, ({ route }) => Number(route === 'rebirthRoad'));
const STRANDS = 7;
const { atGate, atFerry, fighting, onBridge, onFerry, returning, reserve } = PHASE;

/** Half the width of the stream, in units. It swells with the fleet, and past 10,000 it floods. */
function swellOf(count: number): number {
  return (20 + 3.6 * Math.log10(1 + Math.min(count, 1e4))) * Math.max(1, count / 1e4) ** 0.17;
}

/** Where a courier's turn leaves it: a step of a way, and an offset from there. It is worked out in place, and allocates nothing. */
export class Berth {
  way = 0;
  step = 0;
  x = 0.5;
  y = 0.5;
  look = 0;
  /** What sets the courier apart from its neighbours, the same at every turn: three numbers from −1 to 1. */
  private along = 0.5;
  private across = 0.5;
  private stray = 0.5;
  /** The fifth power of `stray`: near 0 for most. */
  private spark = 0.5;
  private swell = 0.5;
  /** From 0 to 1, how far the stream has parted into strands. */
  private braid = 0.5;
  private fleet!: Lanterns;
  private ways!: Int32Array;
  private queues: { x: number; y: number; length: number; width: number; waiting: number }[] = [];

  read(fleet: Lanterns, ways: Int32Array): void {
    this.fleet = fleet;
    this.ways = ways;
    this.swell = swellOf(fleet.count);
    this.braid = clamp(Math.log10(fleet.count / 5000), 0, 1);
    this.queues = STATION_IDS.map((station) => {
      const { waiting } = fleet.queues[station];
      return {
        ...QUEUES[station].head,
        length: queueLength(station, waiting),
        width: queueWidth(waiting),
        waiting,
      };
    });
  }

  find(courier: number): void {
    const { columns, entities } = this.fleet;
    const entity = entities[courier];
    const phase = columns.phase[entity];
    const square = columns.square[entity];
    let bits = Math.imul(courier + 1, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
    this.along = (bits >> 16) / 32768;
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    this.across = (bits >> 16) / 32768;
    this.stray = (((bits ^ (bits >>> 16)) << 16) >> 16) / 32768;
    this.spark = this.stray * this.stray * this.stray * this.stray * this.stray;
    const byFerry = columns.line[entity] >> 1 === FERRY && PAST_THE_RIVER[square] === 0;
    // The way home keeps to the first lane, which is the furthest.
    this.way = wayOf(square, phase === returning ? 0 : LANE_OF_SQUARE[square], byFerry);
    // One who has not left the first square stands in the gate.
    this.step = STEP_OF_SQUARE[square] - (STEP_OF_SQUARE[square] === FIRST_TILE ? GRAIN : 0);
    this.look = (100 + columns.base[entity]) * (100 + columns.mult[entity]) < RICH ? LOOK.laden : LOOK.rich;
    if (phase === reserve) this.atHome();
    else if (phase <= atFerry) this.inQueue(entity, phase - atGate);
    else if (phase === returning) this.homeward();
    else if (phase === onBridge || phase === onFerry) this.crossing();
    else if (phase === fighting) this.inFight(columns.turnedAt[entity]);
    else this.onRoad();
  }

  private atHome(): void {
    const { x, y } = QUEUES.gate.head;
    this.step = 0;
    this.look = LOOK.homeward;
    this.standAt(x - 190 + this.along * 110, y - 84 + this.across * 24 * (1.1 - this.along ** 2));
  }

  private inQueue(entity: number, station: number): void {
    const { columns, called } = this.fleet;
    const { x, y, length, width, waiting } = this.queues[station];
    const ahead = (columns.ticket[entity] - called[columns.line[entity]]) | 0;
    const back = clamp(ahead / Math.max(1, waiting), 0, 1);
    const bulge = width * (0.2 + 2.9 * back * (1 - back));
    this.step = station === 0 ? 0 : WAYS[this.way].boarding;
    this.look = ahead > 0 ? LOOK.waiting : LOOK.laden;
    this.standAt(
      x - back * length + this.along * width * 0.2,
      y + this.across * bulge * (0.8 + 0.3 * this.stray),
    );
  }

  private homeward(): void {
    const { swell, across } = this;
    this.look = LOOK.homeward;
    this.spread(1.5);
    this.stepAside(swell * (0.2 * across + 0.3 * this.spark - 1.1) - 14, 2);
  }

  private crossing(): void {
    this.step = WAYS[this.way].ashore - GRAIN / 2;
    this.spread(0.5);
    this.x = 0;
    this.y = this.swell * (0.3 * this.across + 0.3 * this.spark - 0.1);
  }

  /** A ring about the tile, round which it moves on with each round. */
  private inFight(turnedAt: number): void {
    const angle = this.along * Math.PI + turnedAt * 0.07;
    const reach = 30 + this.swell * (0.2 * this.across + 0.4 * Math.abs(this.spark));
    this.look = LOOK.fighting;
    this.x = reach * Math.cos(angle);
    this.y = reach * Math.sin(angle);
  }

  /** A few keep to the verges, where they hide no tile. Many part into strands that weave, with sparks at the edge. */
  private onRoad(): void {
    const { across, stray, spark, braid } = this;
    this.spread(0.5);
    const verge = across * (2 - Math.abs(across)) * (1 + 0.2 * stray);
    const strand = Math.floor(((across + 1) / 2) * STRANDS);
    const weave = Math.sin(this.step * 0.0052 + strand * 2.4 - this.fleet.clock * 0.002);
    const woven =
      ((2 * strand + 1) / STRANDS - 1) * 0.8 + 0.2 * weave + 0.04 * stray + 0.7 * spark * spark * spark;
    this.stepAside((verge + (woven - verge) * braid) * this.swell, 1);
  }

  /** Up to this many tiles forward or back. */
  private spread(tiles: number): void {
    this.step = clamp(this.step + ((this.along * tiles * GRAIN) | 0), 0, WAYS[this.way].last);
  }

  /** To the near side, at right angles to the way as it runs over this many tiles. */
  private stepAside(units: number, tiles: number): void {
    const { start, last } = WAYS[this.way];
    const behind = this.ways[start + Math.max(0, this.step - tiles * GRAIN)];
    const ahead = this.ways[start + Math.min(last, this.step + tiles * GRAIN)];
    const dx = xOf(ahead) - xOf(behind);
    const dy = yOf(ahead) - yOf(behind);
    // The stream fans out from the gate, and narrows to it.
    const fan = Math.min(1, 0.25 + this.step / (6 * GRAIN));
    const scale = (units * fan) / Math.sqrt(dx * dx + dy * dy);
    this.x = -dy * scale;
    this.y = dx * scale;
  }

  private standAt(x: number, y: number): void {
    const point = this.ways[WAYS[this.way].start + this.step];
    this.x = x - xOf(point);
    this.y = y - yOf(point);
  }
}
