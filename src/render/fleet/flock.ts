import { TURN_TICKS } from '../../data/fleet/couriers';
import { STATION_IDS } from '../../data/fleet/stations';
import { PHASE } from '../../data/road/travellers';
import { cameFrom, SQUARES, type Lanterns } from '../../game';
import type { Box, Point } from '../geometry/shapes';
import { queueLength, QUEUES, queueWidth } from './queues';
import { BRIDGE_WAY, FERRY_WAY, GRAIN, layWays, SAMPLES, WAY_OF_SQUARE } from './ways';

/** What a lantern's colour says. */
export const LOOK = { laden: 0, waiting: 1, fighting: 2, homeward: 3, rich: 4 } as const;
/** Floats to a lantern: x, y, and its look plus a fraction that sets its flicker. */
export const STRIDE = 3;
const QUEUE_STRIDE = 5;

/** The share of the way to where it belongs that a lantern has left after a second. */
const LAG = 0.04;
/** A lantern further than this from where it belongs is new, or time has jumped: it appears there. */
const LEAP = 900;
/** A lantern burns brighter once its count multiplies the fee by this much, in hundredths squared. */
const RICH = 1.5 * 100 * 100;
const { atGate, atFerry, fighting, onBridge, onFerry, returning, reserve } = PHASE;

/** Turns the fleet's columns into points of the scroll. Its loops allocate nothing. */
export class Flock {
  /** The lanterns in view, ready for the GPU. */
  points = new Float32Array(0);
  inView = 0;
  /** Where each courier's lantern is, as x, y and look. */
  shown = new Float32Array(0);
  private followed = 0;
  private ways = layWays(0);
  /** For each station: its head's x and y, its length, its width, and one over the number waiting. */
  private readonly queues = new Float32Array(STATION_IDS.length * QUEUE_STRIDE);
  /** Where `aim` leaves its answer. */
  readonly aimed = new Float32Array(STRIDE);
  /** What sets the courier being aimed apart from its neighbours, the same on every frame: two offsets from −1 to 1, and a fraction. */
  private readonly own = { along: 0.5, across: 0.5, flicker: 0.5 };
  private fleet!: Lanterns;
  private tickFraction = 0;
  /** Half the width of the stream, which swells with the fleet. */
  private swell = 0;

  setBridge(level: number): void {
    this.ways = layWays(level);
  }

  /** Takes this frame's view of the fleet. */
  read(fleet: Lanterns, tickFraction: number): void {
    this.fleet = fleet;
    this.tickFraction = fleet.working ? tickFraction : 0;
    this.swell = 20 + 3.6 * Math.log10(1 + fleet.count);
    STATION_IDS.forEach((station, index) => {
      const { waiting } = fleet.queues[station];
      const { x, y } = QUEUES[station].head;
      this.queues.set(
        [x, y, queueLength(station, waiting), queueWidth(waiting), 1 / Math.max(1, waiting)],
        index * QUEUE_STRIDE,
      );
    });
  }

  /** Works out where a courier belongs now. */
  aim(courier: number): void {
    const { own, aimed } = this;
    const entity = this.fleet.entities[courier];
    const phase = this.fleet.columns.phase[entity];
    let bits = Math.imul(courier + 1, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
    own.along = (bits >> 16) / 32768;
    own.across = (((bits ^ (bits >>> 13)) << 16) >> 16) / 32768;
    own.flicker = (bits & 0xff00) / 65536;
    if (phase === reserve) this.aimHome();
    else if (phase <= atFerry) this.aimQueue(entity, (phase - atGate) * QUEUE_STRIDE);
    else this.aimWay(entity, phase);
    aimed[2] += own.flicker;
  }

  /** Moves the lanterns of the first `count` couriers on, and gathers those inside `seen`. */
  fly(count: number, seconds: number, { left, top, right, bottom }: Box): void {
    this.makeRoom(count);
    const { shown, points, aimed, followed } = this;
    const share = 1 - LAG ** seconds;
    let end = 0;
    for (let courier = 0, at = 0; courier < count; courier++, at += STRIDE) {
      this.aim(courier);
      const dx = aimed[0] - shown[at];
      const pull = courier >= followed || dx > LEAP || dx < -LEAP ? 1 : share;
      const x = (shown[at] += dx * pull);
      const y = (shown[at + 1] += (aimed[1] - shown[at + 1]) * pull);
      shown[at + 2] = aimed[2];
      if (x < left || x > right || y < top || y > bottom) continue;
      points[end++] = x;
      points[end++] = y;
      points[end++] = aimed[2];
    }
    this.followed = count;
    this.inView = end / STRIDE;
  }

  /** Where a courier's lantern is, or would be if it were drawn. */
  find(courier: number): Point & { look: number } {
    if (courier >= this.followed) this.aim(courier);
    const [values, at] = courier < this.followed ? [this.shown, courier * STRIDE] : [this.aimed, 0];
    return { x: values[at], y: values[at + 1], look: Math.floor(values[at + 2]) };
  }

  nearest({ x, y }: Point, reach: number): number | undefined {
    const { shown } = this;
    let [best, least]: [number | undefined, number] = [undefined, reach * reach];
    for (let courier = 0; courier < this.followed; courier++) {
      const distance = (shown[courier * STRIDE] - x) ** 2 + (shown[courier * STRIDE + 1] - y) ** 2;
      if (distance < least) [best, least] = [courier, distance];
    }
    return best;
  }

  private aimHome(): void {
    const { aimed, own } = this;
    aimed[0] = QUEUES.gate.head.x - 190 + own.along * 110;
    aimed[1] = QUEUES.gate.head.y - 84 + own.across * 24 * (1.1 - own.along ** 2);
    aimed[2] = LOOK.homeward;
  }

  private aimQueue(entity: number, at: number): void {
    const { aimed, own, queues } = this;
    const { columns, called } = this.fleet;
    const ahead = (columns.ticket[entity] - called[columns.line[entity]]) | 0;
    const back = Math.min(1, Math.max(0, ahead * queues[at + 4]));
    const bulge = queues[at + 3] * (0.2 + 2.9 * back * (1 - back));
    aimed[0] = queues[at] - back * queues[at + 2] + own.along * queues[at + 3] * 0.2;
    aimed[1] = queues[at + 1] + own.across * bulge * (1 - 0.3 * own.flicker);
    aimed[2] = ahead > 0 ? LOOK.waiting : LOOK.laden;
  }

  private aimWay(entity: number, phase: number): void {
    const { aimed, own, ways, swell } = this;
    const { columns, clock } = this.fleet;
    const progress = Math.min(
      1,
      (((clock - columns.turnedAt[entity]) & 255) + this.tickFraction) / TURN_TICKS,
    );
    let way = phase === onBridge ? BRIDGE_WAY : FERRY_WAY;
    let sample = progress * (SAMPLES - 2);
    let aside = own.across * swell * 0.5;
    if (phase !== onBridge && phase !== onFerry) {
      const square = columns.square[entity];
      const from = cameFrom(columns, entity);
      way = WAY_OF_SQUARE[square];
      sample = Math.max(0, from + (SQUARES[square].place - from) * progress + own.along * 0.5) * GRAIN;
      // They keep to the verges, where they hide no tile, and go home along the far side.
      const verge = own.across * (2 - Math.abs(own.across)) * swell * (0.8 + 0.4 * own.flicker);
      aside = phase === returning ? own.across * 12 - swell - 16 : verge;
    }
    const whole = Math.min(SAMPLES - 2, sample | 0);
    const share = sample - whole;
    const at = (way * SAMPLES + whole) * 2;
    aimed[0] = ways[at] + (ways[at + 2] - ways[at]) * share + own.along * (phase === returning ? 110 : 12);
    aimed[1] = ways[at + 1] + (ways[at + 3] - ways[at + 1]) * share + aside;
    const laden = (100 + columns.base[entity]) * (100 + columns.mult[entity]) < RICH ? LOOK.laden : LOOK.rich;
    aimed[2] = phase === returning ? LOOK.homeward : phase === fighting ? LOOK.fighting : laden;
  }

  /** The arrays grow with the fleet, and are given back when it shrinks. */
  private makeRoom(count: number): void {
    const room = this.shown.length / STRIDE;
    if (count <= room && room <= 1024 + count * 4) return;
    const shown = new Float32Array((1024 + Math.ceil(count * 1.25)) * STRIDE);
    shown.set(this.shown.subarray(0, Math.min(count, room) * STRIDE));
    this.shown = shown;
    this.points = new Float32Array(shown.length);
  }
}
