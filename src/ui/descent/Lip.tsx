import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Pack } from '../../data/pack/schema';
import { t } from '../../data/text';
import { EDICTS } from '../../data/ventures/edicts';
import { RULES_VERSION } from '../../data/version';
import { readDescentCode, readTerms, type DescentTerms, type Session } from '../../game';
import { keeper } from '../../storage';
import { openedBy } from '../../storage/descentRuns';
import { Button, route, say, toast, Toggle } from '../kit';
import { packNames, usePacksOn } from '../packs/chosen';
import { DiePicker, EdictPicker } from '../pieces/Terms';
import { Lobby } from '../watch/Lobby';
import { SeedField } from '../watch/SeedField';
import { randomSeed, termsOf } from './link';
import { Runs } from './Runs';
import { DESCENT_NAME, reachWords, termsWords } from './words';

const WORDS = {
  about: t(
    '一颗骰子，一条命，十八层地狱，层层规矩不同。掷骰之后可以花体力挪一步；每打倒一位狱主，挑一件法宝。倒下，或是押的魂全丢了，就到此为止。每一步都会存下，不碰故事的存档。',
    'One die, one life, and eighteen hells, each with a rule of its own. Roll, spend stamina to nudge, and take a piece from every warden. It ends if you fall, or lose every soul. Each step is saved, apart from your story.',
  ),
  goOn: t('接着闯第 {floor} 层', 'Go on from floor {floor}'),
  another: t('换一个', 'Another'),
  begin: t('下去', 'Begin the descent'),
  unranked: t(
    '带扩展包的一趟不记入战绩，敕令任选。',
    'A descent with packs stays out of the record, and may take any edict.',
  ),
  code: t('别人的路引', 'Someone’s code'),
  see: t('看看这一趟', 'See the build'),
};

interface LipProps {
  /** The terms of a link, which need not have been opened. */
  asked?: DescentTerms;
  problem?: string;
  underWay: Session | null;
  onGoOn: () => void;
  onBegin: (terms: DescentTerms, packs: readonly Pack[]) => void;
  onShow: (code: string) => void;
}

function CodeReader({ onShow }: Pick<LipProps, 'onShow'>): JSX.Element {
  const [text, setText] = useState(route.value.query.get('code') ?? '');
  const read = useMemo(() => (text.trim() ? readDescentCode(text) : undefined), [text]);
  const claim = read && 'code' in read ? read : undefined;
  return (
    <section class="stack lobby-part">
      <h2 id="descent-code">{say(WORDS.code)}</h2>
      <input
        type="text"
        aria-labelledby="descent-code"
        data-verbatim
        placeholder={`UWD${RULES_VERSION}-...`}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <p role="status" class={claim ? 'good' : 'bad'}>
        {claim && `${reachWords(claim.beaten)} · ${termsWords(claim.terms)}`}
        {read && 'problem' in read && say(read.problem)}
      </p>
      {claim && <Button onPress={() => onShow(claim.code)}>{say(WORDS.see)}</Button>}
    </section>
  );
}

/** At the lip of the first hell: the terms of the next descent, a code to read, and the record. */
export function Lip({ asked, problem, underWay, onGoOn, onBegin, onShow }: LipProps): JSX.Element {
  const runs = keeper.descents.runs.value;
  const opened = openedBy(runs);
  const [seed, setSeed] = useState(String(asked?.seed ?? randomSeed()));
  const [picked, setEdict] = useState(asked?.edict ?? opened.edict);
  const [die, setDie] = useState(asked?.die ?? 'bare');
  const on = usePacksOn() ?? [];
  // A link asks for the same descent on every device.
  const [usesPacks, setUsesPacks] = useState(!asked);
  const packs = usesPacks ? on : [];
  const edicts = [...EDICTS, ...packs.flatMap((pack) => pack.edicts ?? [])];
  const most = packs.length > 0 ? edicts.length : Math.max(opened.edict, asked?.edict ?? 0);
  const edict = Math.min(picked, most);
  const terms = readTerms({ seed, edict: String(edict), die }, edicts.length);
  return (
    <Lobby title={say(DESCENT_NAME)}>
      <p>{say(WORDS.about)}</p>
      {problem && (
        <p class="bad descent-problem" role="alert">
          {problem}
        </p>
      )}
      {underWay && (
        <Button primary onPress={onGoOn}>
          {say(WORDS.goOn, { floor: underWay.view().floor! })} <small>{termsWords(termsOf(underWay))}</small>
        </Button>
      )}
      <div class="row descent-start">
        <SeedField value={seed} onChange={setSeed} />
        <Button small look="quiet" onPress={() => setSeed(String(randomSeed()))}>
          {say(WORDS.another)}
        </Button>
        <Button
          class="descent-begin"
          primary={!underWay}
          onPress={() =>
            'problem' in terms ? toast(say(terms.problem), { tone: 'warning' }) : onBegin(terms, packs)
          }
        >
          {say(WORDS.begin)}
        </Button>
      </div>
      {'problem' in terms && <small class="bad descent-problem">{say(terms.problem)}</small>}
      {on.length > 0 && <Toggle label={packNames(on)} value={usesPacks} onChange={setUsesPacks} />}
      {packs.length > 0 && <small class="muted">{say(WORDS.unranked)}</small>}
      <EdictPicker edicts={edicts} edict={edict} most={most} onPick={setEdict} />
      <DiePicker die={die} open={[...opened.dice, ...(asked ? [asked.die] : [])]} onPick={setDie} />
      <CodeReader onShow={onShow} />
      <Runs runs={runs} onShow={onShow} />
    </Lobby>
  );
}
