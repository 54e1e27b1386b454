import { join } from 'node:path';
import { savesOf } from '../../scripts/screenshots/moments';
import { SHOTS, type Shot, type Snap } from '../../scripts/screenshots/shots';
import { ployView } from '../../src/game';
import { scenario } from '../support/scenario';
import { expect, openGame, test } from './support';
import {
  addLegibility,
  faultsEverywhere,
  PSEUDO,
  pseudoFaults,
  textFaults,
  WINDOWS,
} from './support/legibility';
import { hasArea, meet } from './support/legibility/boxes';
import { loadPseudo, prepareWalk, walk } from './support/legibility/walk';
import { STILL } from './support/moments';

const SENTENCE = 'Every soul in your care is signed for';
const at = (style: string, inner = SENTENCE): string => `<div style="${style}">${inner}</div>`;
const SLIP = 'position: absolute; top: 0; width: 200px; height: 30px; background: red';
const TALL = at('height: 600px', '');

/** Each page has one fault, of the kind that the words name. */
const PLANTED: [fault: string, html: string][] = [
  ['is cut off', at('width: 80px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis')],
  ['is cut off', at('width: 150px; height: 24px; overflow: hidden')],
  ['is cut off', at('width: 80px; overflow: auto; white-space: nowrap')],
  [
    'is cut off',
    at('display: flex; align-items: end; height: 100px; overflow: auto', at('flex: 1', SENTENCE + TALL)),
  ],
  ['is cut off', `<select style="width: 80px"><option>${SENTENCE}</select>`],
  ['runs off', at('width: 80px; background: tan; white-space: nowrap')],
  ['is off the screen', at('position: fixed; top: 100%')],
  ['is covered', at('') + at(SLIP, '')],
  ['is covered', at('') + at(`${SLIP}; pointer-events: none`, '')],
  [
    'is covered',
    at('height: 100px; overflow: auto', TALL + at('position: relative', SENTENCE + at(SLIP, ''))),
  ],
  ['is covered', '<div class="meter" style="width: 99px; height: 9px"></div>' + at(SLIP, '')],
  ['overlaps', at('') + at('position: absolute; top: 4px')],
  ['breaks inside “Underworld”', at('width: 50px; overflow-wrap: anywhere', 'Underworld')],
  ['is squeezed', at('width: 50px')],
  ['scrolls in a slit', at('height: 30px; overflow: auto', SENTENCE + TALL)],
  ['is scrolled out of sight', at('height: 100px; overflow: auto', `${TALL}<p class="run">${SENTENCE}</p>`)],
];

const SOUND = [
  at('height: 100px; overflow: auto', TALL + SENTENCE),
  at(SLIP, '') + at('position: relative'),
  at('width: 1px; overflow: hidden; clip-path: inset(50%)'),
  at('width: 120px; overflow-wrap: anywhere', 'UW1'.repeat(20)),
];

test('the check finds each fault that is planted, and none on a sound page', async ({ page }) => {
  await addLegibility(page);
  await page.goto('about:blank');
  async function faultsOf(html: string): Promise<string[]> {
    await page.setContent(`<!doctype html><body style="margin: 0"><div id="interface">${html}</div>`);
    return textFaults(page);
  }
  for (const [fault, html] of PLANTED)
    expect.soft(await faultsOf(html), html).toEqual([expect.stringContaining(fault)]);
  for (const html of SOUND) expect.soft(await faultsOf(html), html).toEqual([]);
});

/** Unless `UNDERWORLD_SHOTS` asks for others, the pseudo-language goes through these alone. */
const IN_PSEUDO = '^(title|middle-land|settings|menu)$';

function shotsMatching(usual: string): { shots: Shot[]; saves: Map<string, string> } {
  const shots = SHOTS.filter(
    ({ name, isRepeat }) => !isRepeat && name.match(process.env.UNDERWORLD_SHOTS ?? usual),
  );
  const saves = savesOf(
    shots.flatMap(({ moment }) => moment ?? []),
    join(test.info().project.outputDir, 'layout-saves'),
  );
  expect(
    shots.filter(({ moment }) => moment && !saves.has(moment)),
    'moments that the bot never met',
  ).toEqual([]);
  return { shots, saves };
}

test('no screen clips, covers or breaks its text, in any window, language or size of text', async ({
  page,
}) => {
  test.setTimeout(900_000);
  const { shots, saves } = shotsMatching('');
  await prepareWalk(page);
  page.setDefaultTimeout(60_000);
  for (const shot of shots)
    await test.step(shot.name, () =>
      walk(page, shot, saves.get(shot.moment ?? ''), async (suffix = '') =>
        expect.soft(await faultsEverywhere(page), shot.name + suffix).toEqual([]),
      ),
    );
});

test('in a pseudo-language with longer words, all the text is translated and fits', async ({ page }) => {
  test.setTimeout(900_000);
  const { shots, saves } = shotsMatching(IN_PSEUDO);
  await prepareWalk(page);
  await loadPseudo(page);
  for (const shot of shots) {
    const check: Snap = async (suffix = '') =>
      expect.soft(await pseudoFaults(page), shot.name + suffix).toEqual([]);
    await test.step(shot.name, () => walk(page, shot, saves.get(shot.moment ?? ''), check, PSEUDO));
  }
});

test('the tags over three enemies keep clear of each other', async ({ page }) => {
  const game = scenario()
    .at(6)
    .facing(['hungryGhost', 'paperMan', 'hungryGhost'], { intent: 'snatch' })
    .start();
  game.dispatch({ type: 'skipTutorial' });
  game.world.story.scenes = [];
  await openGame(page, { save: game.save(), storage: STILL });
  const tags = page.locator('.scene-foe:visible');
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    await expect(async () => {
      const boxes = await tags.evaluateAll((all) => all.map((tag) => tag.getBoundingClientRect().toJSON()));
      expect(boxes).toHaveLength(3);
      expect(
        boxes.filter((box, index) => boxes.slice(index + 1).some((other) => hasArea(meet(box, other)))),
      ).toEqual([]);
    }).toPass({ timeout: 20_000 });
  }
});

test('on a small phone a warden’s fight leaves room for the scene, and news waits', async ({ page }) => {
  const arranged = scenario()
    .level(60)
    .pieces({ belt: ['coinSword'] })
    .knowing('wraith_bite')
    .built('yanwangHall', 2)
    .tally('couriersHired', 99);
  const game = arranged.built('hells').tally('depthsCleared', 1).below('tongue').tiles().start();
  game.dispatch({ type: 'skipTutorial' });
  while (!game.look(ployView)) game.play(game.actions()[0]);
  game.world.story.scenes = [];
  await prepareWalk(page);
  await page.setViewportSize(WINDOWS[0]);
  await openGame(page, { save: game.save(), storage: STILL });
  await page.locator('.fight').waitFor();
  // The hundredth courier is a feat.
  await page.evaluate(() => window.underworld.game!.dispatch({ type: 'hire', count: 1 }));
  await expect(page.getByTestId('tiding')).toHaveAttribute('data-left-out');
  const [run, dock] = [await page.locator('.run').boundingBox(), await page.locator('.dock').boundingBox()];
  expect(dock!.y - run!.y - run!.height).toBeGreaterThan(140);
});
