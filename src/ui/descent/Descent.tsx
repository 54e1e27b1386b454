import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Pack } from '../../data/pack/schema';
import { t, type Text } from '../../data/text';
import { descentCode, newSession, packsOf, type DescentTerms, type Session } from '../../game';
import { descentsLoaded, keeper } from '../../storage';
import { openedBy } from '../../storage/descentRuns';
import { confirm, route, say } from '../kit';
import { whyOf } from '../saves/faults';
import { Going } from './Going';
import { isSame, termsIn, termsOf } from './link';
import { Lip } from './Lip';
import { Outcome } from './Outcome';
import './descent.css';

const WORDS = {
  name: t('阎王', 'Yama'),
  leave: t('放弃正在闯的这一趟？', 'Give up the descent under way?'),
  left: t(
    '它停在第 {floor} 层，会记入战绩，但不能再接着闯。',
    'It goes into the record at floor {floor}, and cannot be taken up again.',
  ),
  dropped: t(
    '它停在第 {floor} 层，不能再接着闯。',
    'It ends at floor {floor}, and cannot be taken up again.',
  ),
  opened: t(
    '敕令已开到第 {edict} 道，可选的骰子有 {dice} 颗。',
    'Edicts are now open up to number {edict}, and {dice} dice.',
  ),
  yes: t('放弃，另起一趟', 'Give it up, and begin'),
  unreadable: t(
    '存着的那一趟读不了，开新的一趟时会收进备份。',
    'The stored descent cannot be read. A new one will put it in the backups.',
  ),
};

type Screen =
  { at: 'going' } | { at: 'lip'; asked?: DescentTerms; problem?: Text } | { at: 'outcome'; code: string };

const { descents } = keeper;

function inHand(): Session | null {
  const game = descents.game.value;
  return game instanceof Error ? null : game;
}

/** Its last receipt has been put away. */
function isOver(game: Session): boolean {
  const { ended, phase } = game.view();
  return ended && phase === 'contract';
}

function isUnderWay(game: Session | null): game is Session {
  return game !== null && game.meta.commands > 0 && !game.view().ended;
}

function start(terms: DescentTerms, packs?: readonly Pack[]): Promise<void> {
  return descents.begin(newSession({ name: say(WORDS.name), mode: 'descent', ...terms, packs }));
}

function openedWords(): string {
  const { edict, dice } = openedBy(descents.runs.value);
  return say(WORDS.opened, { edict, dice: dice.length });
}

/** A link starts its descent at once, unless that would end another. */
async function arrive(query: URLSearchParams): Promise<Screen> {
  await descentsLoaded;
  const game = inHand();
  const asked = termsIn(query, game && termsOf(game));
  if (!asked) return game && !isOver(game) && !query.has('code') ? { at: 'going' } : { at: 'lip' };
  if ('problem' in asked) return { at: 'lip', problem: asked.problem };
  if (game && isSame(asked, termsOf(game))) return { at: 'going' };
  if (isUnderWay(game)) return { at: 'lip', asked };
  await start(asked);
  return { at: 'going' };
}

/** 闯十八层: choosing a descent, going down it, and what came of it. */
export function Descent(): JSX.Element | null {
  const [screen, setScreen] = useState<Screen>();
  const { query } = route.value;
  useLayoutEffect(() => void arrive(query).then(setScreen), [query.toString()]);
  const [game, stored] = [inHand(), descents.game.value];

  async function begin(terms: DescentTerms, packs?: readonly Pack[]): Promise<void> {
    if (isUnderWay(game)) {
      const body = say(game.look(packsOf).length > 0 ? WORDS.dropped : WORDS.left, {
        floor: game.view().floor!,
      });
      if (!(await confirm({ title: say(WORDS.leave), body, yes: say(WORDS.yes), danger: true }))) return;
    }
    await start(terms, packs);
    goOn();
  }

  function goOn(): void {
    setScreen({ at: 'going' });
    // A reload must find this descent, and not the one that a link asked for.
    if (query.toString() !== '') location.replace('#/descent');
  }

  const toLip = (): void => setScreen({ at: 'lip' });
  const show = (code: string): void => setScreen({ at: 'outcome', code });
  const outcome = (code: string, packs?: readonly Pack[], opened?: string): JSX.Element => (
    <Outcome
      code={code}
      packs={packs}
      opened={opened}
      onBegin={(terms) => void begin(terms, packs)}
      onBack={toLip}
    />
  );
  if (!screen) return null;
  if (screen.at === 'outcome') return outcome(screen.code);
  if (screen.at === 'going' && game)
    return isOver(game) ? (
      outcome(game.look(descentCode), game.look(packsOf), game.view().won ? openedWords() : undefined)
    ) : (
      <Going game={game} onLeave={toLip} onOver={() => setScreen({ at: 'going' })} />
    );

  const { asked, problem } = screen.at === 'lip' ? screen : {};
  return (
    <Lip
      key={query.toString()}
      asked={asked}
      problem={
        problem
          ? say(problem)
          : stored instanceof Error
            ? `${say(WORDS.unreadable)} ${whyOf(stored)}`
            : undefined
      }
      underWay={game && !isOver(game) ? game : null}
      onGoOn={goOn}
      onBegin={(terms, packs) => void begin(terms, packs)}
      onShow={show}
    />
  );
}
