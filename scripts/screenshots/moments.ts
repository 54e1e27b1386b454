// The saves that the pictures are taken from, all from one game that a hasty bot plays.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seat } from '../../src/bots';
import { HASTY } from '../../src/bots/style';
import { PHASES } from '../../src/ecs/road/state';
import { missionView, offerView, openSession, ployView, workbenchView, type Session } from '../../src/game';
import { lanterns } from '../../src/game/fleet/lanterns';
import { fightView, runView } from '../../src/game/road/views';
import { storyStage, waitingScene } from '../../src/game/story/views';

/** `view` is the game's own, read once for all the conditions. */
type Condition = (game: Pick<Session, 'look'> & { view: ReturnType<Session['view']> }) => boolean;

export const STAGES = { early: 3, middle: 11, late: 19 };

/** The save from before the first step, with the opening scene and every lesson still to come. */
export const NEWCOMER = 'newcomer';

const MOST_MINUTES = 24 * 60;

const from =
  (chapter: number, condition: Condition): Condition =>
  (game) =>
    game.view.chapter >= chapter && condition(game);
const inPhase =
  (phase: string): Condition =>
  (game) =>
    game.view.phase === phase;
const rollingOn =
  (route: string): Condition =>
  (game) =>
    game.look(runView)?.spot.route === route && inPhase('land')(game);

/** Each is the first state of the game of which its condition holds. */
export const MOMENTS: Record<string, Condition> = {
  ...Object.fromEntries(
    Object.entries(STAGES).flatMap(([stage, chapter]) =>
      PHASES.map((phase) => [`${stage}-${phase}`, from(chapter, inPhase(phase))]),
    ),
  ),
  'second-contract': (game) => game.view.deliveries > 0 && inPhase('contract')(game),
  scene: from(4, inPhase('contract')),
  offer: (game) => game.look(offerView) !== null && !game.look(workbenchView).refusal,
  forest: rollingOn('lostForest'),
  'rebirth-road': rollingOn('rebirthRoad'),
  hell: from(STAGES.late, rollingOn('descent')),
  boss: (game) => game.look(fightView)?.boss === true,
  warden: (game) => game.look(ployView)?.peaks === true,
  mission: (game) => game.look(missionView) !== null && inPhase('contract')(game),
  jam: (game) => game.look(lanterns).queues.bridge.jammed,
  flood: (game) => game.look(storyStage).trial === 'flood',
  'ghost-night': (game) => game.look(storyStage).trial === 'ghostNight' && inPhase('land')(game),
  ending: (game) => game.view.ended,
};

/** A bot watches no scenes, so they would all be waiting in front of the picture. */
function withScenesWatched(save: string, left: number): string {
  const game = openSession(save);
  game.dispatch({ type: 'skipTutorial' });
  const scenes = game.look((world) => world.story.scenes);
  for (const scene of scenes.slice(0, scenes.length - left)) game.dispatch({ type: 'closeScene', scene });
  if (left > 0 && !game.look(waitingScene)) throw new Error('No scene is waiting.');
  return game.save();
}

/** Returns the saves by name. Those already in `folder` are used again, and the bot plays only as far as the rest. */
export function savesOf(names: readonly string[], folder: string): Map<string, string> {
  const fileOf = (name: string): string => join(folder, `${name}.json`);
  const wanted = (name: string): boolean => !existsSync(fileOf(name));
  const { played, session, minutes } = seat({ bot: 'planner', seed: 1, habits: HASTY });
  mkdirSync(folder, { recursive: true });
  writeFileSync(fileOf(NEWCOMER), session.save());
  let pending = Object.keys(MOMENTS).filter(wanted);
  while (pending.some((name) => names.includes(name)) && minutes() < MOST_MINUTES && !session.view().ended) {
    played.step();
    const game = { look: session.look, view: session.view() };
    for (const name of pending.filter((each) => MOMENTS[each](game))) {
      writeFileSync(
        fileOf(name),
        withScenesWatched(session.save(), name === 'scene' || name === 'ending' ? 1 : 0),
      );
      pending = pending.filter(wanted);
    }
  }
  return new Map(
    names.filter((name) => !wanted(name)).map((name) => [name, readFileSync(fileOf(name), 'utf8')]),
  );
}
