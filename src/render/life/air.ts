import type { Sprite } from 'pixi.js';
import { CINNABAR, GOLD, JADE, LAMPLIGHT, MIST, PAPER } from '../art/palette';
import type { MoodId } from '../backdrop/moods';
import { skyLanterns } from '../beats/bursts';
import { WORLD } from '../geometry/layout';
import { centre } from '../geometry/shapes';
import { scatter } from '../paint/chance';
import type { Burst } from '../stage/particles';
import { SPECKS } from '../stage/specks';
import type { Stage } from '../stage/stage';

export type Climate = MoodId | 'flood' | 'plague' | 'fog' | 'depths';

const LIFE = 5;
const mote = (speck: Burst['speck'], colours: string[], x: number, y: number): Burst => ({
  speck,
  colours,
  count: 1,
  life: LIFE,
  drift: { x, y },
  speed: 12,
  spin: speck === 'spark' ? 0 : 2,
  alpha: 0.85,
});

/** What drifts through the air in each place and weather, and how thickly. */
const MOTES: Record<Climate, [Burst, number]> = {
  springs: [mote('petal', [CINNABAR, '#f0412f'], 30, 10), 1],
  forest: [mote('spark', [JADE, '#d8ff9a'], 0, -6), 2],
  city: [mote('spark', [LAMPLIGHT, GOLD], 6, -20), 1],
  rebirth: [mote('petal', ['#ffe0ee', '#d9ccff'], -26, 14), 2],
  festival: [{ ...skyLanterns(1, 0, 0), drift: { x: 8, y: -40 } }, 4],
  dawn: [mote('crane', [PAPER], 50, -24), 1],
  stillness: [mote('spark', ['#c8fff0'], 0, -10), 2],
  eclipse: [mote('scrap', ['#14121c', CINNABAR], -24, 26), 2],
  depths: [mote('spark', ['#f0792f', CINNABAR, GOLD], 8, -46), 2],
  flood: [
    {
      speck: 'rain',
      count: 1,
      life: 0.6,
      colours: ['#bfe6f2'],
      drift: { x: -150, y: 680 },
      size: [1.6, 1.6],
      alpha: 0.6,
    },
    9,
  ],
  plague: [mote('spark', ['#b4d84a', '#6c9448'], 14, -4), 3],
  fog: [mote('spark', [MIST], 16, 0), 1],
};

const BANK_SPAN = 1700;

/** Motes, rain, and the banks of mist that drift over the land. */
export class Air {
  climate: Climate = 'springs';
  private readonly banks: Sprite[] = [];
  private owed = 0;

  constructor(private readonly stage: Stage) {}

  update(seconds: number): void {
    const { seen, detail, particles, settings, view } = this.stage;
    const [burst, thickness] = MOTES[this.climate];
    const spread = { x: (seen.right - seen.left) / 2, y: (seen.bottom - seen.top) / 2 };
    const small = this.stage.distant && this.climate !== 'festival' && this.climate !== 'flood';
    this.owed =
      settings.reducedMotion || small ? 0 : this.owed + (seconds * detail.life * thickness) / burst.life;
    for (; this.owed >= 1; this.owed--)
      particles.throw({ ...burst, spread, size: view.zoom < 0.5 ? [2.6, 2] : burst.size }, centre(seen));
    this.driftMist();
  }

  private driftMist(): void {
    const { seen, detail, prints, air, clock } = this.stage;
    while (this.banks.length < detail.mists) {
      const bank = air.addChild(prints.sprite('glow', () => SPECKS.glow));
      bank.tint = MIST;
      this.banks.push(bank);
    }
    const span = Math.min(WORLD.right - WORLD.left, Math.max(BANK_SPAN, seen.right - seen.left)) + 700;
    this.banks.forEach((bank, index) => {
      const drifted = scatter(index) * BANK_SPAN * 9 + clock * (10 + 12 * scatter(index + 20)) - seen.left;
      bank.visible = index < detail.mists;
      bank.position.set(
        seen.left - 350 + (((drifted % span) + span) % span),
        [40, 300, 90, 520, 250, 20, 700][index % 7],
      );
      bank.scale.set(10, 1.1 + 0.2 * Math.sin(clock * 0.3 + index));
      bank.alpha = this.climate === 'fog' || this.climate === 'forest' ? 0.3 : 0.15;
    });
  }
}
