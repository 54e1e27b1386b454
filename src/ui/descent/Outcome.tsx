import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Pack } from '../../data/pack/schema';
import { t } from '../../data/text';
import { readDescentCode, type DescentClaim, type DescentTerms } from '../../game';
import { PieceIcon } from '../art';
import { Button, copyText, download, language, say, toast } from '../kit';
import { Lobby } from '../watch/Lobby';
import { paintPoster, POSTER_SIDE } from './poster';
import { DESCENT_NAME, reachWords, termsWords } from './words';

const WORDS = {
  code: t('路引', 'Code'),
  share: t(
    '把路引发给别人，他们就能看到这身行头，再闯同一趟。',
    'Whoever pastes the code sees this build, and can try the same descent.',
  ),
  copy: t('复制路引', 'Copy the code'),
  copied: t('路引已复制。', 'The code is copied.'),
  byHand: t(
    '浏览器不让复制：请选中路引自己复制。',
    'The browser would not copy it: select the code and copy it yourself.',
  ),
  save: t('存为图片', 'Save the picture'),
  again: t('闯同一趟', 'Try this descent'),
  back: t('另起一趟', 'Choose another'),
};

interface OutcomeProps {
  code: string;
  packs?: readonly Pack[];
  /** For the player's own win: what is open now. */
  opened?: string;
  onBegin: (terms: DescentTerms) => void;
  onBack: () => void;
}

function Build({
  claim,
  opened,
  hasPacks,
  onBegin,
  onBack,
}: Omit<OutcomeProps, 'code'> & { claim: DescentClaim; hasPacks: boolean }): JSX.Element {
  const { code, terms, beaten, die, relics, caveat } = claim;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void paintPoster(canvas.current!, claim), [claim, language.value]);
  const copy = async (): Promise<void> => toast(say((await copyText(code)) ? WORDS.copied : WORDS.byHand));
  const save = (): void =>
    canvas.current!.toBlob((image) => image && download(`underworld_descent_${terms.seed}.png`, image));
  const pieces = [die.chisel, ...die.faces.map(({ carving }) => carving), ...relics].filter(
    (piece) => piece !== null,
  );
  return (
    <>
      <div class="descent-outcome">
        <canvas ref={canvas} width={POSTER_SIDE} height={POSTER_SIDE} aria-hidden="true" />
        <div class="stack">
          <h2>{reachWords(beaten)}</h2>
          <small>{termsWords(terms)}</small>
          {opened && <b class="good">{opened}</b>}
          <div class="row">
            <Button primary onPress={onBack}>
              {say(WORDS.back)}
            </Button>
            <Button onPress={() => onBegin(terms)}>{say(WORDS.again)}</Button>
          </div>
          {caveat && <small class="bad">{say(caveat)}</small>}
          <output aria-label={say(WORDS.code)}>
            <span data-verbatim>{code}</span>
          </output>
          {!hasPacks && <small class="muted">{say(WORDS.share)}</small>}
          <div class="row">
            <Button small onPress={() => void copy()}>
              {say(WORDS.copy)}
            </Button>
            <Button small onPress={save}>
              {say(WORDS.save)}
            </Button>
          </div>
        </div>
      </div>
      <ul class="descent-pieces">
        {pieces.map((piece, index) => (
          <li key={index}>
            <PieceIcon piece={piece} size={32} />
            <small>
              <b>{say(piece.name)}</b> · <span class="muted">{say(piece.line)}</span>
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What a descent came to, drawn from its code alone: the player's own, or anyone's. */
export function Outcome({ code, packs, ...ways }: OutcomeProps): JSX.Element {
  const read = useMemo(() => readDescentCode(code, packs), [code]);
  return (
    <Lobby title={say(DESCENT_NAME)}>
      {'code' in read ? (
        <Build claim={read} hasPacks={Boolean(packs?.length)} {...ways} />
      ) : (
        <>
          <p class="bad">{say(read.problem)}</p>
          <Button primary onPress={ways.onBack}>
            {say(WORDS.back)}
          </Button>
        </>
      )}
    </Lobby>
  );
}
