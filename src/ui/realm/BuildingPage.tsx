import type { JSX } from 'preact';
import type { BuildingId } from '../../data/ids';
import { BUILDINGS } from '../../data/realm/buildings';
import { BUILDING_NAMES } from '../../data/realm/names';
import { RANK_LEVELS } from '../../data/realm/numbers';
import { SPECIALISATIONS } from '../../data/realm/specialisations';
import { t } from '../../data/text';
import { buildingView } from '../../game';
import { BuildingPicture } from '../art';
import { Button, closePanel, openPanel, say, scene, Stamp, useView } from '../kit';
import { Clerk } from './Clerk';
import { Milestones } from './Milestones';
import { NextLevelCard } from './NextLevelCard';
import { Paths } from './Paths';
import { Store } from './Store';
import { ToSellers } from './ToSellers';
import { LEVEL, UNBUILT } from './words';
import { Workshop } from './Workshop';

const BACK = t('‹ 全部建筑', '‹ All buildings');
const SHOW = t('到地图上看', 'Show on the map');

function showOnMap(id: BuildingId): void {
  closePanel();
  scene.value?.focus(id);
}

export function BuildingPage({ id }: { id: BuildingId }): JSX.Element {
  const view = useView(buildingView, id);
  const { level, paths } = view;
  const { about, maxLevel } = BUILDINGS[id];
  const path = paths.find(({ chosen }) => chosen);
  const isChoosing = !path && level >= RANK_LEVELS[0];
  return (
    <>
      <div class="row spread">
        <Button look="quiet" small onPress={() => openPanel('realm')} data-testid="all-buildings">
          {say(BACK)}
        </Button>
        <Button look="quiet" small onPress={() => showOnMap(id)}>
          {say(SHOW)}
        </Button>
      </div>
      <header class={`realm-night realm-hero inked ${level === 0 ? 'realm-unbuilt' : ''}`}>
        <BuildingPicture key={level} id={id} level={Math.max(1, level)} size={190} class="realm-picture" />
        <div class="stack">
          <h3>{say(BUILDING_NAMES[id])}</h3>
          <div class="row">
            <b data-testid="building-level">{level > 0 ? say(LEVEL, { level }) : say(UNBUILT)}</b>
            <span class="realm-pips" aria-hidden="true">
              {Array.from({ length: maxLevel }, (_, index) => (
                <i key={index} class={index < level ? 'realm-lit' : ''} />
              ))}
            </span>
          </div>
          <small>{say(about)}</small>
          {path && <Stamp key={path.id}>{say(SPECIALISATIONS[path.id].name)}</Stamp>}
        </div>
      </header>
      <Store id={id} />
      {isChoosing && <Paths paths={paths} />}
      <NextLevelCard id={id} view={view} />
      {id === 'forge' && <ToSellers seller={id} />}
      <Workshop id={id} />
      {id === 'yanwangHall' && <Clerk />}
      {!isChoosing && <Paths paths={paths} />}
      <Milestones id={id} level={level} />
    </>
  );
}
