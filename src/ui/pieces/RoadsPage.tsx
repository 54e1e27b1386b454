import type { JSX } from 'preact';
import { ROUTES } from '../../data/road/routes';
import { t } from '../../data/text';
import { workbenchView, worksView } from '../../game';
import { Button, Card, openPanel, say, useView } from '../kit';
import { openWorkbench } from '../workbench';
import { PieceRow } from './PieceRow';

const ABOUT = t(
  '路亭对你和鬼差都管用。挪动不花钱，挨得近的还可能配成一对。',
  'Works act for you and every courier. Moving one is free, and some neighbours combine.',
);
const COMBINATIONS = t('看搭配', 'Combinations');
const ARRANGE = t('布置', 'Lay out');
const TILE = t('第 {place} 格', 'Tile {place}');
const SHUT = t('这种天气里歇业。', 'Shut in this weather.');
const COMBINED = t('{name}：{line}', '{name}: {line}');

export function RoadsPage(): JSX.Element {
  const works = useView(worksView);
  const roads = useView(workbenchView).roads.filter(({ open }) => open);
  return (
    <>
      <div class="piece-aside">
        <small class="muted">{say(ABOUT)}</small>
        <Button small look="quiet" onPress={() => openPanel('handbook', 'combinations')}>
          {say(COMBINATIONS)}
        </Button>
      </div>
      {roads.map(({ route, room }) => {
        const standing = works.filter((work) => work.route === route);
        const arrange = (
          <Button small onPress={() => openWorkbench({ route })} data-guide="workbench">
            {say(ARRANGE)} <span class="sr-only">{say(ROUTES[route].name)}</span> {standing.length}/{room}
          </Button>
        );
        return (
          <Card key={route} title={say(ROUTES[route].name)} aside={arrange}>
            {standing.map(({ place, piece, shut, combinations }) => (
              <PieceRow key={place} piece={piece} note={say(TILE, { place })}>
                {shut && <small class="bad">{say(SHUT)}</small>}
                {combinations.map(({ id, name, line }) => (
                  <small key={id} class="good">
                    {say(COMBINED, { name, line })}
                  </small>
                ))}
              </PieceRow>
            ))}
          </Card>
        );
      })}
    </>
  );
}
