import { TURN_TICKS } from '../../data/fleet/couriers';
import { PHASE } from '../../data/road/travellers';
import { cameFrom, SQUARES, type Lanterns } from '../../game';
import type { Box, Point } from '../geometry/shapes';
import { clamp } from '../maths';
import { Berth } from './berths';
import { LOOK, STRIDE, type Lit } from './looks';
import { FINE, GRAIN, layWays, packed, SKY, STEP_OF_SQUARE, WAYS } from './ways';

/*
 * A leg is the move that a courier is seen to make between one turn and the next, in three words:
 *   0: its first step in the table of ways (17 bits), its look (3), and the steps that it goes, signed (12)
 *   1: its offset from the way at the start, as a packed point
 *   2: the low byte of the clock at its turn (8), and how the offset drifts in x and in y, in half units, signed (12 each)
 */
export const LEG = 3;
/** A leg's progress runs from 0 to 2 to this power. */
export const PROGRESS_BITS = 12;
const WHOLE = 1 << PROGRESS_BITS;
const MOST_SIGNED = 2047;

/** Where every courier is. A leg is laid once a turn, so that a frame only has to read it. Its loops allocate nothing. */
export class Flock implements Lit {
  count = 0;
  legs = new Int32Array(0);
  ways = layWays(0);
  /** By the clock's byte at its turn, how far a leg has gone in this frame. */
  readonly progress = new Int32Array(256);
  /** The lanterns that `gather` found, and the courier of each. */
  points = new Float32Array(0);
  inView = 0;
  private bearers = new Int32Array(0);
  /** Each leg's index into WAYS. */
  private wayOfLeg = new Uint8Array(0);
  private berth = new Berth();
  /** Where `locate` leaves its answer. */
  private readonly at = { x: 0.5, y: 0.5 };
  private fleet: Lanterns | undefined;

  setBridge(level: number): void {
    this.ways = layWays(level);
  }

  /** Takes this frame's view of the fleet, and lays a leg for each courier that has had a turn since the last. */
  read(fleet: Lanterns | undefined, tickFraction: number): void {
    const before = this.fleet;
    const known = fleet?.entities === before?.entities ? this.count : 0;
    this.fleet = fleet;
    this.makeRoom((this.count = fleet?.count ?? 0), known);
    // A berth holds on to the columns that it last read, and with them a world that has left the stage.
    if (before && !fleet) this.berth = new Berth();
    if (!fleet) return;
    this.berth.read(fleet, this.ways);
    const ticks = fleet.clock - (before?.clock ?? 0);
    // After a whole round unseen, a courier may be on another trip: it appears there, and does not fly across country.
    const followed = ticks >= 0 && ticks < TURN_TICKS ? known : 0;
    if (before && followed > 0 && ticks > 0) {
      const wrapped = fleet.clock - fleet.beat !== before.clock - before.beat;
      this.follow(fleet, before.turned, wrapped ? followed : Math.min(followed, fleet.turned));
      if (wrapped) this.follow(fleet, 0, Math.min(followed, fleet.turned));
    }
    for (let courier = followed; courier < fleet.count; courier++) this.begin(fleet, courier);
    const fraction = fleet.working ? tickFraction : 0;
    for (let turnedAt = 0; turnedAt < 256; turnedAt++)
      this.progress[turnedAt] =
        WHOLE * Math.min(1, (((fleet.clock - turnedAt) & 255) + fraction) / TURN_TICKS);
  }

  /**
   * Gives a lantern to about one courier in `oneIn`, of those inside `seen`. They are every second, fourth or eighth,
   * and as `oneIn` falls those between grow from nothing, so zooming in never takes a lantern away.
   */
  gather(oneIn: number, { left, top, right, bottom }: Box): void {
    const { legs, at, count } = this;
    const every = 1 << Math.floor(Math.log2(oneIn));
    const growth = 2 - oneIn / every;
    const most = Math.ceil(count / every);
    if (most > this.bearers.length || this.bearers.length > 1024 + 8 * most) {
      this.bearers = new Int32Array(Math.ceil(most * 1.25));
      this.points = new Float32Array(this.bearers.length * STRIDE);
    }
    const { points, bearers } = this;
    let found = 0;
    for (let courier = 0; courier < count; courier += every) {
      this.locate(courier);
      if (at.x < left || at.x > right || at.y < top || at.y > bottom) continue;
      points[found * STRIDE] = at.x;
      points[found * STRIDE + 1] = at.y;
      points[found * STRIDE + 2] = this.lookOf(legs, courier) + (Math.imul(courier, 0x9e3779b1) >>> 24) / 256;
      points[found * STRIDE + 3] = courier & every ? growth : 1;
      bearers[found++] = courier;
    }
    this.inView = found;
  }

  find(courier: number): Point & { look: number } {
    this.locate(courier);
    return { ...this.at, look: this.lookOf(this.legs, courier) };
  }

  /** The courier of the nearest lantern. */
  nearest({ x, y }: Point, reach: number): number | undefined {
    const { points, bearers } = this;
    let [best, least]: [number | undefined, number] = [undefined, reach * reach];
    for (let lantern = 0; lantern < this.inView; lantern++) {
      const distance = (points[lantern * STRIDE] - x) ** 2 + (points[lantern * STRIDE + 1] - y) ** 2;
      if (distance < least) [best, least] = [bearers[lantern], distance];
    }
    return best;
  }

  private lookOf(legs: Int32Array, courier: number): number {
    return (legs[courier * LEG] >> 12) & 7;
  }

  private locate(courier: number): void {
    const { legs, ways, at } = this;
    const move = legs[courier * LEG];
    const offset = legs[courier * LEG + 1];
    const drift = legs[courier * LEG + 2];
    const progress = this.progress[drift >>> 24];
    const gone = ((move << 20) >> 20) * progress;
    const step = (move >>> 15) + (gone >> PROGRESS_BITS);
    const here = ways[step] + offset;
    const next = ways[step + 1] + offset;
    const share = (gone & (WHOLE - 1)) / WHOLE;
    const drifted = progress / (2 * WHOLE);
    at.x =
      ((here & 0xffff) + ((next & 0xffff) - (here & 0xffff)) * share) / FINE + ((drift << 8) >> 20) * drifted;
    at.y =
      ((here >> 16) + ((next >> 16) - (here >> 16)) * share) / FINE - SKY + ((drift << 20) >> 20) * drifted;
  }

  /** A courier that was not seen before its turn comes from where that turn began, near enough. */
  private begin({ columns, entities }: Lanterns, courier: number): void {
    const { berth } = this;
    const entity = entities[courier];
    const phase = columns.phase[entity];
    const square = columns.square[entity];
    berth.find(courier);
    const walked = (SQUARES[square].place - cameFrom(columns, entity)) * GRAIN;
    const from =
      phase <= PHASE.atFerry
        ? berth.step
        : (phase === PHASE.onBridge || phase === PHASE.onFerry ? STEP_OF_SQUARE[square] : berth.step) -
          walked;
    this.lay(courier, from, packed(berth.x, berth.y), 0, 0, columns.turnedAt[entity]);
  }

  /** Each of these that has had a turn sets out from where its last leg has brought it. */
  private follow({ columns, entities }: Lanterns, first: number, end: number): void {
    const { legs, berth, ways } = this;
    for (let courier = first; courier < end; courier++) {
      const turnedAt = columns.turnedAt[entities[courier]];
      const move = legs[courier * LEG];
      const drift = legs[courier * LEG + 2];
      const ticks = (turnedAt - (drift >>> 24)) & 255;
      if (ticks === 0) continue;
      const share = Math.min(1, ticks / TURN_TICKS);
      const step = (move >>> 15) + ((((move << 20) >> 20) * share) | 0);
      const point =
        ways[step] +
        legs[courier * LEG + 1] +
        packed((((drift << 8) >> 20) * share) / 2, (((drift << 20) >> 20) * share) / 2);
      berth.find(courier);
      const { start, last } = WAYS[berth.way];
      const from = Math.min(last, step - WAYS[this.wayOfLeg[courier]].start);
      // The turn that brings it home hands it a soul too, which it is not seen to carry until it has turned round.
      if (berth.step < from && berth.look === LOOK.laden && this.lookOf(legs, courier) === LOOK.homeward)
        berth.look = LOOK.homeward;
      const offset = (point - ways[start + from]) | 0;
      const dx = berth.x - ((offset << 16) >> 16) / FINE;
      const dy = berth.y - ((offset + 0x8000) >> 16) / FINE;
      this.lay(courier, from, offset, (2 * dx) | 0, (2 * dy) | 0, turnedAt);
    }
  }

  /** From this step and offset to the berth that was just found. */
  private lay(courier: number, step: number, offset: number, dx: number, dy: number, turnedAt: number): void {
    const { legs, berth } = this;
    const { start, last } = WAYS[berth.way];
    const from = clamp(step, Math.max(0, berth.step - MOST_SIGNED), Math.min(last, berth.step + MOST_SIGNED));
    legs[courier * LEG] = ((start + from) << 15) | (berth.look << 12) | ((berth.step - from) & 0xfff);
    legs[courier * LEG + 1] = offset;
    legs[courier * LEG + 2] =
      (turnedAt << 24) |
      ((clamp(dx, -MOST_SIGNED, MOST_SIGNED) & 0xfff) << 12) |
      (clamp(dy, -MOST_SIGNED, MOST_SIGNED) & 0xfff);
    this.wayOfLeg[courier] = berth.way;
  }

  /** The arrays grow with the fleet, and are given back when it shrinks. */
  private makeRoom(count: number, known: number): void {
    const { legs, wayOfLeg } = this;
    if (count <= wayOfLeg.length && wayOfLeg.length <= 1024 + count * 4) return;
    this.wayOfLeg = new Uint8Array(1024 + Math.ceil(count * 1.25));
    this.wayOfLeg.set(wayOfLeg.subarray(0, known));
    this.legs = new Int32Array(this.wayOfLeg.length * LEG);
    this.legs.set(legs.subarray(0, known * LEG));
  }
}
