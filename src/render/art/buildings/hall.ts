import { glow, paired, place, type Drawing } from '../marks';
import { cloud } from '../motifs';
import { blended, EMBER, PLUM, ROSE } from '../palette';
import { banner, brazier, lanternString, site, smoke, tripod } from './fittings';
import { terrace } from './masonry';
import { GOLD_TILE, SLATE_TILE } from './roofs';
import { house, plaque } from './timber';

const STOREYS = [[], [72], [92, 58], [108, 80, 50], [122, 96, 70, 40]];
const DUSK = blended(PLUM, ROSE, 0.35);

function censer(): Drawing {
  return [smoke(0, -18, 44), place({ scale: 0.7 }, tripod())];
}

function wings(stage: number): Drawing {
  const storeys = [[30], [34, 22], [36, 27, 18]][stage - 2];
  return paired(
    place(
      { x: 100 + stage * 26 },
      terrace(48, 10 + stage * 3, house({ storeys, wall: 26, pointed: stage > 2 })),
    ),
  );
}

/** 阎王殿 gains a storey at each stage, then wings, then the yellow tiles of a palace. */
export function yanwangHall(stage: number): Drawing {
  if (stage === 0) return site(110, censer());
  const storeys = STOREYS[stage];
  const half = storeys[0];
  const body = [house({ storeys, wall: 40, tile: stage === 4 ? GOLD_TILE : SLATE_TILE }), plaque(-47, 20)];
  return [
    glow(0, -50 - stage * 26, 130 + stage * 36, EMBER, 0.3),
    stage === 4 && [cloud(-118, -236, 110, DUSK), place({ wide: -1 }, cloud(-112, -274, 86, DUSK))],
    stage > 2 && paired(lanternString(`${half - 10} -150 ${half + 30} -116 ${100 + stage * 26} -128`, 4)),
    stage > 1 && wings(stage),
    terrace(half + 38, 14, stage > 2 ? terrace(half + 18, 14, body) : body),
    paired(stage > 1 ? brazier(56, 24) : banner(half + 44, 92)),
    stage > 2 && paired(banner(half + 34, 84)),
    place({ y: 8 }, censer()),
  ];
}
