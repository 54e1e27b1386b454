import type { JSX } from 'preact';
import type { Reward } from '../../data/effects';
import { GRADES, type BuildingId, type ItemId } from '../../data/ids';
import { RECIPES, type WorkshopId } from '../../data/realm/recipes';
import { GRADE_DEFS } from '../../data/road/souls';
import { t, type Text } from '../../data/text';
import { workshopView, type RecipeView, type WorkshopView } from '../../game';
import { Icon } from '../art';
import { Button, Card, CostList, effectPhrases, Meter, Phrases, say, useView, wait } from '../kit';
import { Goods } from './Goods';
import { Holdings } from './Holdings';
import { PayButton } from './PayButton';

const VERBS: Record<WorkshopId, Text> = {
  refinery: t('提炼', 'Refine'),
  pillShop: t('炼制', 'Brew'),
  forge: t('锻造', 'Forge'),
};
const QUEUE = t('炉上的活', 'At the furnace');
const RECIPE_BOOK = t('方子', 'Recipes');
const CANCEL = t('撤下{goods}，退回材料', 'Cancel {goods} and take back its ingredients');
const WAITING = t('排队', 'Queued');
const FROM_LEVEL = t('{level} 级解锁', 'From level {level}');
const STRAYS = t('{grade}游魂 {count}', '{grade} strays {count}');
const NO_STRAYS = t(
  '游魂来自超度、迷魂林，或审判时扣下的魂。',
  'Strays come from released ghosts, the Lost Forest, and souls withheld at a judgement.',
);
const ASK = t('{verb}{goods}？', '{verb} {goods}?');

function iconOf([first]: Reward[]): ItemId | 'crystals' {
  return first.type === 'item' ? first.item : 'crystals';
}

function nameOf(yields: Reward[]): string {
  return yields
    .flatMap(effectPhrases)
    .map(({ text }) => text.replace(/ ×1$/, ''))
    .join(' · ');
}

function Queue({ view: { queue, queueSize, pace } }: { view: WorkshopView }): JSX.Element {
  return (
    <ol class="realm-queue" data-testid="queue">
      {queue.map(({ id, yields, ticks, ticksLeft, cancel }) => (
        <li key={id} class="realm-job">
          <Icon id={iconOf(yields)} size={36} />
          <small>{ticksLeft === null ? say(WAITING) : wait(ticksLeft, pace)}</small>
          <Meter label={nameOf(yields)} value={ticks - (ticksLeft ?? ticks)} max={ticks} colour="red" />
          <Button
            choice={cancel}
            look="bare"
            class="realm-cancel"
            aria-label={say(CANCEL, { goods: nameOf(yields) })}
            title={say(CANCEL, { goods: nameOf(yields) })}
          >
            ×
          </Button>
        </li>
      ))}
      {Array.from({ length: queueSize - queue.length }, (_, index) => (
        <li key={`empty${index}`} aria-hidden="true" />
      ))}
    </ol>
  );
}

function Recipe({ recipe, view }: { recipe: RecipeView; view: WorkshopView }): JSX.Element {
  const { level, strays, workshop } = RECIPES[recipe.id];
  const goods = nameOf(recipe.yields);
  const action = recipe.open ? (
    <PayButton
      offer={recipe}
      question={say(ASK, { verb: VERBS[workshop], goods })}
      small
      hideReason
      data-testid={`craft-${recipe.id}`}
    >
      {say(VERBS[workshop])} <span class="sr-only">{goods}</span>
    </PayButton>
  ) : (
    <small class="muted">{say(FROM_LEVEL, { level })}</small>
  );
  const owned = strays ? view.strays[strays.grade] : 0;
  return (
    <Goods item={iconOf(recipe.yields)} title={goods} note={wait(recipe.ticks, view.pace)} actions={action}>
      {strays ? (
        <Phrases
          phrases={[
            {
              tone: owned < strays.count ? 'bad' : 'plain',
              text: say(STRAYS, { grade: GRADE_DEFS[strays.grade].name, count: `${owned}/${strays.count}` }),
            },
          ]}
        />
      ) : (
        <CostList cost={recipe.cost} have={recipe.have} />
      )}
    </Goods>
  );
}

export function Workshop({ id }: { id: BuildingId }): JSX.Element | null {
  const view = useView(workshopView, id);
  if (!view) return null;
  return (
    <>
      <Card
        title={say(QUEUE)}
        aside={
          <small class="muted">
            {view.queue.length}/{view.queueSize}
          </small>
        }
      >
        <Queue view={view} />
      </Card>
      <Card title={say(RECIPE_BOOK)}>
        {id === 'refinery' && GRADES.every((grade) => view.strays[grade] === 0) && (
          <small class="muted">{say(NO_STRAYS)}</small>
        )}
        <Holdings costs={view.recipes.filter(({ open }) => open).map(({ cost }) => cost)} />
        <ul>
          {view.recipes.map((recipe) => (
            <Recipe key={recipe.id} recipe={recipe} view={view} />
          ))}
        </ul>
      </Card>
    </>
  );
}
