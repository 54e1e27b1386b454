import type { Ruling } from '../ecs/trial/state';
import type { Content } from '../rules/content';

/** In release 1.0 a life had one truth. These were the wicked. */
const ONCE_WICKED = new Set(
  `bridegroom examiner quack matchmaker filialSon silentWitness anonymous dikeKeeper yesMan
  runawayGroom headCounter quartermaster swordsman escortChief beaconKeeper riceMerchant pawnbroker
  abbot elderBrother wellOwner bandit chancellor graveRobber cruelJudge plagueMayor falseChild
  youngMaster tattler fireStarter twin`.split(/\s+/),
);

/**
 * A life that was judged before there was a docket joins it with the truth that it had then, so its other truth comes
 * next. A ruling on a life that the content no longer has is dropped.
 */
export function docketOf({ lifeById }: Content, saved: readonly Ruling[], met: readonly string[]): Ruling[] {
  const earlier = met
    .flatMap((entry) => /^life:(.+)/.exec(entry)?.[1] ?? [])
    .filter((life) => !saved.some((ruling) => ruling.life === life))
    .map((life): Ruling => ({
      life,
      hearings: 1,
      truth: ONCE_WICKED.has(life) ? 'wicked' : 'good',
      verdict: null,
      by: 'ruler',
      proven: false,
      returns: null,
    }));
  return [...earlier, ...saved].filter(({ life }) => lifeById.has(life));
}
