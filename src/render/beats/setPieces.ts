/** The large moments: a building rises, a jam breaks, 中元夜 falls, the story ends. */
import { BUILDING_IDS } from '../../data/ids';
import { BUILDINGS } from '../../data/realm/buildings';
import type { EndingId } from '../../data/story/endings';
import { t } from '../../data/text';
import { CINNABAR, GOLD, JADE, MIST, PAPER } from '../art/palette';
import { QUEUES } from '../fleet/queues';
import { SITES } from '../geometry/layout';
import { centre } from '../geometry/shapes';
import type { Burst } from '../stage/particles';
import { hold, type Beats } from './beat';
import { halo, ripple, scraps, skyLanterns, sparks } from './bursts';

const JAM_BROKEN = t('路通了', 'The way is open');
const WHEEL_HUB = { x: SITES.rebirthWheel.x, y: SITES.rebirthWheel.y - 220 };
const SKYFUL = { count: 150, life: 7, over: 9, spread: { x: 800, y: 260 } };

/** What fills the air at each ending: cranes at dawn, written pages in the stillness, ash under an eclipse. */
const FINALES: Record<EndingId, { flash: string; air: Burst }> = {
  ferried: {
    flash: '#fff4d8',
    air: {
      ...SKYFUL,
      speck: 'crane',
      colours: [PAPER, '#ffffff', GOLD],
      drift: { x: 70, y: -60 },
      speed: 20,
      size: [1.7, 0.8],
    },
  },
  keeper: {
    flash: '#c8fff0',
    air: {
      ...SKYFUL,
      speck: 'scrap',
      colours: [PAPER, JADE],
      drift: { x: -16, y: -34 },
      speed: 18,
      spin: 1.2,
      size: [1.5, 1],
    },
  },
  secondBook: {
    flash: '#5a0a10',
    air: {
      ...SKYFUL,
      speck: 'scrap',
      colours: ['#14121c', CINNABAR, '#f0792f'],
      drift: { x: -40, y: 46 },
      speed: 24,
      spin: 3,
    },
  },
};

/** These take their turn among the beats. */
export const SET_PIECES: Beats = {
  buildingRaised: ({ building, level }, line, { stage, town, operator, cue }) => {
    const area = town.areaOf(building, level);
    if (operator.visit(area)) hold(line, 0.45);
    line.call(() => {
      cue({ type: 'upgrade' });
      stage.particles.throw(ripple(GOLD, (area.right - area.left) / 60), SITES[building]);
    });
    town.raise(building, level, line);
    line.call(
      () => {
        const spread = { x: (area.right - area.left) / 2.4, y: (area.bottom - area.top) / 2.4 };
        stage.particles.throw({ ...sparks(GOLD, 44), spread, life: 1.3 }, centre(area));
        stage.particles.throw(scraps(30), { x: SITES[building].x, y: area.top });
      },
      [],
      '-=0.4',
    );
  },

  storyEnded: ({ ending }, line, { stage, town, operator }) => {
    if (operator.visit(town.areaOf('rebirthWheel'))) operator.cut();
    stage.flash(FINALES[ending].flash, 2400);
    stage.shake(10);
    stage.particles.throw(FINALES[ending].air, WHEEL_HUB);
    if (ending !== 'secondBook') stage.particles.throw(skyLanterns(90, 700, 8), SITES.rebirthWheel);
    for (let toll = 0; toll < 3; toll++)
      line.call(() => stage.particles.throw({ ...halo(GOLD, 8), life: 1.8 }, WHEEL_HUB), [], toll * 0.7);
    hold(line, 1.2);
  },
};

/** These happen beside whatever else is being shown, and nothing waits for them. */
export const SPECTACLES: Beats = {
  jamCleared: ({ station }, line, { stage, cue }) => {
    const { head } = QUEUES[station];
    cue({ type: 'jamBroken' });
    stage.say('title', stage.settings.say(JAM_BROKEN), { x: head.x + 120, y: head.y - 190 }, 2.4);
    stage.particles.throw({ ...sparks(GOLD, 70), speed: 260, life: 1.4, drift: { x: 240, y: -70 } }, head);
    stage.particles.throw(skyLanterns(110, 340, 2.5), { x: head.x + 60, y: head.y - 20 });
    for (let wave = 0; wave < 3; wave++)
      line.call(() => stage.particles.throw(ripple(GOLD, 7), head), [], wave * 0.25);
  },

  trialBegan: ({ kind }, _, { stage }) => {
    const { seen } = stage;
    stage.flash(kind === 'flood' ? '#cfe3ffa0' : '#ff6a3a80', 1400);
    if (kind === 'flood') stage.shake(12);
    else
      stage.particles.throw(skyLanterns(160, (seen.right - seen.left) / 2, 4), { x: centre(seen).x, y: 120 });
  },

  zoneOpened: ({ zone }, _, { stage }) => {
    const lifting: Burst = {
      speck: 'glow',
      count: 8,
      life: 2.4,
      colours: [MIST],
      spread: { x: 130, y: 40 },
      speed: 70,
      size: [1.4, 2.6],
      alpha: 0.5,
    };
    for (const id of BUILDING_IDS) if (BUILDINGS[id].zone === zone) stage.particles.throw(lifting, SITES[id]);
  },

  collected: ({ building }, _, { stage, town }) =>
    stage.particles.throw(sparks(GOLD), centre(town.areaOf(building))),

  couriersHired: (_, __, { stage }) => stage.particles.throw(sparks(GOLD, 20), QUEUES.gate.head),
};
