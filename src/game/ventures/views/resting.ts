import type { World } from '../../../ecs/world';
import { sumOf } from '../../../rules/fees';
import type { Stand } from '../../../rules/ventures/footing';
import { foreseeAt, harmAt, harmIn, pathOf, turn } from '../../../rules/ventures/ground';
import { isVeiled, rulerStand } from '../../../systems/road/situation';
import { rulerStats } from '../../../systems/stats';
import { dragged, facesLeft } from '../../../systems/ventures/terrain';
import { nudgesOf } from '../../road/moves';

export interface RestOutlook {
  /** The health that the board is sure to take for it. */
  harm: number;
  /** The next roll would be safer for it, by more than it costs, or could be seen. */
  helps: boolean;
}

/** The share of health that a roll can be expected to cost, with the best nudge after it. */
function riskOfRolling(world: World, stand: Stand): number {
  const party = world.parties.ruler;
  const risks = facesLeft(world, party, party.entity).map((face) => {
    const pips = dragged(world, party, party.entity, party.kit.numbers[face]);
    const costs = nudgesOf(world)
      .flatMap((nudge) => pathOf(stand, pips + nudge).slice(-1))
      .map((place) => foreseeAt(stand, place, face))
      .map(({ now, later }) => now + later);
    return costs.length > 0 ? Math.min(...costs) : 0;
  });
  return sumOf(risks) / risks.length;
}

/** What resting where the ruler stands would do under the rule of the board. */
export function restOutlook(world: World): RestOutlook {
  const stand = rulerStand(world);
  if (!stand) return { harm: 0, helps: false };
  const rested = { ...stand, footing: { ...stand.footing }, draw: (): number => 0.99 };
  const share = harmAt(rested, rested.here) + turn(rested);
  return {
    harm: harmIn(rulerStats(world), share),
    helps: isVeiled(world) || share + riskOfRolling(world, rested) < riskOfRolling(world, stand),
  };
}
