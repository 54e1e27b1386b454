import type { JSX } from 'preact';
import type { WorkView } from '../../game';
import { PieceIcon } from '../art';
import { Button, closePanel, reason, say } from '../kit';
import { askToGiveUp, type Hand } from './useHand';
import { WORDS } from './words';

/** The combinations that a work leads, and those that it is a partner in. */
function combinationsOf(work: WorkView, works: readonly WorkView[]): WorkView['combinations'] {
  return works
    .filter(({ route }) => route === work.route)
    .flatMap((each) =>
      each.combinations.filter(({ partners }) => each === work || partners.includes(work.place)),
    );
}

function isAtHome({ held, route, place }: Hand): boolean {
  return held?.from?.route === route && held.from.place === place;
}

export function isRefused(hand: Hand): boolean {
  return hand.view.put?.refusal !== undefined && !isAtHome(hand);
}

/** The work on the tile that is pointed at, as it stands or as it would. */
export function Plot({ hand }: { hand: Hand }): JSX.Element {
  const { view, held, route, place } = hand;
  const refusal = isRefused(hand) ? view.put?.refusal : undefined;
  const work = refusal ? undefined : view.works.find((each) => each.route === route && each.place === place);
  const piece = work?.piece ?? view.held;
  const displaced = view.change && view.plots.find((plot) => plot.place === place)?.standing;
  return (
    <div class="bench-plot" aria-live="polite" tabIndex={0}>
      {piece && <PieceIcon piece={piece} size={44} />}
      <div>
        <h3>{piece ? say(WORDS.workAt, { name: piece.name, place }) : say(WORDS.tile, { place })}</h3>
        {refusal && <p class="bad">{reason(refusal)}</p>}
        {work?.shut && <p class="bad">{say(WORDS.shut)}</p>}
        {displaced && (
          <p class={held?.from ? '' : 'bad'}>
            {say(held?.from ? WORDS.swaps : WORDS.replaces, { name: displaced.name })}
          </p>
        )}
        {work &&
          combinationsOf(work, view.works).map(({ found, name, line }, index) => (
            <p key={index} class="good">
              {found ? `${say(name)} · ${say(line)}` : say(WORDS.unknown)}
            </p>
          ))}
        <p>{say(piece?.line ?? (view.plots.some(({ standing }) => standing) ? WORDS.howTo : WORDS.empty))}</p>
      </div>
    </div>
  );
}

/** All that the pointer can do on the map, as buttons. */
export function Controls({ hand }: { hand: Hand }): JSX.Element {
  const { view, held, place } = hand;
  const standing = view.plots.find((plot) => plot.place === place)?.standing;
  // Giving a work up is never the highlighted step.
  const isNextStep = view.change !== undefined && (held?.from !== undefined || !standing);
  return (
    <div class="bench-controls">
      <Button small aria-label={say(WORDS.back)} aria-keyshortcuts="ArrowLeft" onPress={() => hand.step(-1)}>
        ←
      </Button>
      <Button small aria-label={say(WORDS.on)} aria-keyshortcuts="ArrowRight" onPress={() => hand.step(1)}>
        →
      </Button>
      {view.pullDown && view.held && isAtHome(hand) ? (
        <Button small hideReason choice={view.pullDown} ask={askToGiveUp(view.held)} onPress={hand.putBack}>
          {say(WORDS.pullDown)}
        </Button>
      ) : (
        (held ?? standing) && (
          <Button small primary={isNextStep} onPress={() => (held ? hand.put(place) : hand.lift(place))}>
            {say(held ? (held.from ? WORDS.move : WORDS.build) : WORDS.lift)}
          </Button>
        )
      )}
      <Button small primary={!isNextStep} onPress={held?.from ? hand.putBack : closePanel}>
        {say(held ? (held.from ? WORDS.cancel : WORDS.later) : WORDS.done)}
      </Button>
    </div>
  );
}
