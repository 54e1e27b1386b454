import type { Page } from '@playwright/test';
import { scenario } from '../../support/scenario';

type Scenario = ReturnType<typeof scenario>;
type Started = ReturnType<Scenario['start']>;

/** The save of a game with no lesson or scene in the way, after whatever `then` plays. */
export function saveOf(arranged: Scenario, then: (game: Started) => unknown = () => undefined): string {
  const game = arranged.start();
  game.dispatch({ type: 'skipTutorial' });
  then(game);
  for (let scene; (scene = game.actions().find(({ type }) => type === 'closeScene'));) game.play(scene);
  return game.save();
}

const veteran = () =>
  scenario({ name: '崔珏' })
    .level(22)
    .ruler({ coins: 38_612, soulPower: 396, yinde: 260, yezhang: 12, reputation: 85, crystals: 3 })
    .built('yanwangHall', 3)
    .tally('deliveries', 12)
    .tally('yellowSpringsRuns', 12);

const equipped = () =>
  veteran()
    .holding('dice_fixed')
    .holding('dice_swift', 2)
    .holding('nether_tea', 3)
    .holding('thunder_talisman');

/** A save for each thing that the road can ask. */
export const MOMENTS = {
  contract: () => saveOf(veteran()),
  roll: () => saveOf(equipped().at(3).tiles({ 4: 'chest', 6: 'fight', 7: 'event', 9: 'trap' }).rolling(1)),
  land: () =>
    saveOf(veteran().at(2).tiles({ 5: 'chest', 6: 'fight', 7: 'event' }).rolling(4), (game) =>
      game.play({ type: 'roll' }),
    ),
  fork: () => saveOf(veteran().at(16).pastTheTurnOff().rolling(3), (game) => game.playUntil('fork')),
  event: () => saveOf(veteran().at(5).meeting('greedyMerchant')),
  fight: () =>
    saveOf(equipped().knowing('wraith_bite').at(6).facing(['hungryGhost', 'paperMan'], { intent: 'strike' })),
  judge: () => saveOf(veteran().tiles(), (game) => game.playUntil('judge')),
  receipt: () => saveOf(veteran().tiles(), (game) => game.playUntil('receipt')),
};

export type Moment = keyof typeof MOMENTS;

/** Replaces the game in an open page, which is quicker than loading the page again. */
export async function showMoment(page: Page, moment: Moment): Promise<void> {
  await page.evaluate((save) => window.underworld.importSave(save), MOMENTS[moment]());
  await page.locator(`.dock[data-phase="${moment}"]`).waitFor();
}

/** Preferences under which the page holds still and draws least. */
export const STILL = {
  underworld_preferences: JSON.stringify({ speed: 'instant', detail: 'low', muted: true, autoRoll: false }),
};

/** Lets the picture fail to load. The game must play on, and a test of the interface alone is far quicker. */
export async function losePicture(page: Page, allowErrors: (pattern: RegExp) => void): Promise<void> {
  const picture = /assets\/scene-.*\.js/;
  allowErrors(picture);
  await page.route(picture, (route) => route.abort());
}
