import type { DepthId } from '../../../src/data/ids';
import { ROUTES, type TileKind } from '../../../src/data/road/routes';
import type { GameEvent } from '../../../src/ecs/events';
import type { World } from '../../../src/ecs/world';
import type { Command } from '../../../src/game';
import { boardView } from '../../../src/game/road/views/board';
import { runView } from '../../../src/game/road/views/run';
import { sumOf } from '../../../src/rules/fees';
import { inChapter } from '../../story/support';
import { only } from '../../support/outcomes';

export const ruler = () => inChapter(13).level(11).seasoned().ruler({ soulPower: 500 });

/** Open road throughout, but for the tiles and the rule's letters given by place. */
function cleared(
  start: ReturnType<typeof ruler>,
  letters: Record<number, string>,
  tiles: Record<number, TileKind>,
) {
  return start
    .carrying(3)
    .tiles(tiles)
    .edit((world) => {
      const party = world.parties.ruler;
      party.ground!.letters = Array.from(party.ground!.letters, (_, place) => letters[place] ?? '.').join('');
    });
}

export const onFloor = (
  depth: DepthId,
  letters: Record<number, string> = {},
  tiles: Record<number, TileKind> = {},
) => cleared(ruler().below(depth), letters, tiles);

export const onMission = (id: string, letters: Record<number, string> = {}) =>
  cleared(ruler().onMission(id), letters, {});

export type Played = ReturnType<ReturnType<typeof ruler>['start']>;

export const move = (game: Played, nudge = 0) => game.play({ type: 'roll' }, { type: 'land', nudge });
export const placeOf = (game: Played) => game.look(runView)!.spot.place;
export const harmOf = (events: GameEvent[]) => sumOf(only(events, 'harmed').map(({ amount }) => amount));
export const marked = (game: Played, role: string) => [
  ...new Set(game.look(boardView).flatMap(({ place, mark }) => (mark?.role === role ? place : []))),
];

/** At a warden who has just stood up. */
export function atWarden(depth: DepthId, edit: (world: World) => void = () => undefined) {
  const game = onFloor(depth)
    .at(ROUTES.descent.length - 2)
    .rolling(depth === 'oil' ? 1 : 2)
    .edit(edit)
    .start();
  move(game);
  return game;
}

export const GO_ON: Command = { type: 'goOn' };
