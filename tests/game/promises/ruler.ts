import { expect } from 'vitest';
import type { GearId, GearSlot } from '../../../src/data/ids';
import { SEALS } from '../../../src/data/ruler/growth';
import { ITEMS } from '../../../src/data/ruler/items';
import { SKILLS } from '../../../src/data/ruler/skills';
import type { Session } from '../../../src/game';
import { foresee } from '../../../src/game/foresight';
import {
  statsView,
  gearComparison,
  gearView,
  honoursView,
  inventoryView,
  skillsPutDown,
  skillsView,
} from '../../../src/game/ruler/views';
import { questsView } from '../../../src/game/story/views';
import { before, brought, promised, type Cards } from './card';

const carried = (game: Session) =>
  game.look(skillsView).skills.flatMap(({ skill, carried }) => (carried ? [skill] : []));

/** Checks that a change of gear puts down the skills that it said it would, and no others. */
function keepsSkills(game: Session, slot: GearSlot, gear: GearId | null) {
  const putDown = game.look(skillsPutDown, slot, gear);
  const kept = carried(game).filter((skill) => !putDown.includes(skill));
  return () => expect(carried(game)).toEqual(kept);
}

export const RULER_CARDS = {
  learn: (game) =>
    game
      .look(skillsView)
      .skills.flatMap(({ skill, learn, learnFree }) => [
        { choice: learn, pays: SKILLS[skill].cost },
        ...(learnFree ? [{ choice: learnFree, pays: {} }] : []),
      ]),
  use: (game) =>
    game.look(inventoryView).items.flatMap(({ item, use }) => {
      const effects = ITEMS[item].use?.effects ?? [];
      if (!use || !effects.some(({ type }) => type === 'gain' || type === 'heal')) return [];
      const said = promised(game.look(foresee, effects));
      // In a fight the rest of the round follows.
      return [
        {
          choice: use,
          then: (events) => expect(brought(before(events, 'struck', 'enemyActed'))).toEqual(said),
        },
      ];
    }),
  equip: (game) =>
    game.look(gearView).flatMap(({ slot, spares }) =>
      spares.map(({ gear, equip }) => {
        const changes = game.look(gearComparison, gear).map(({ stat, after }) => [stat, after] as const);
        const figures = { ...game.look(statsView), ...Object.fromEntries(changes) };
        const checkSkills = keepsSkills(game, slot, gear);
        const then = () => {
          expect(game.look(statsView)).toEqual(figures);
          checkSkills();
        };
        return { choice: equip, then };
      }),
    ),
  unequip: (game) =>
    game
      .look(gearView)
      .map(({ slot, unequip }) => ({ choice: unequip, then: keepsSkills(game, slot, null) })),
  discard(game) {
    const { items, slotsUsed, held } = game.look(inventoryView);
    return items.map(({ item, discard: { choice, count } }) => ({
      choice,
      pays: { items: { [item]: count } },
      then: () => held.length === 0 && expect(game.look(inventoryView).slotsUsed).toBe(slotsUsed - 1),
    }));
  },
  takeSeal(game) {
    const was = game.look(statsView);
    return game.look(honoursView).seals.map(({ colour, take }) => ({
      choice: take,
      then() {
        for (const { stat, times } of SEALS[colour].each)
          expect(game.look(statsView)[stat]).toBeCloseTo(was[stat] * times!);
      },
    }));
  },
  claimQuest(game) {
    const { dailies, side, hidden, achievements } = game.look(questsView);
    return [...dailies, ...side, ...hidden, ...achievements]
      .filter(({ status }) => status === 'finished')
      .map(({ id, rewards }) => ({ choice: { command: { type: 'claimQuest', quest: id } }, gets: rewards }));
  },
} satisfies Record<string, Cards>;
