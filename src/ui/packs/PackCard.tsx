import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { PartId } from '../../data/pack/parts';
import type { Pack } from '../../data/pack/schema';
import { t, type Text } from '../../data/text';
import { packContents, type PackEntry } from '../../game';
import { PieceIcon } from '../art/PieceIcon';
import { Portrait } from '../art/Portrait';
import { Button, download, exact, prefer, preferences, say, Toggle } from '../kit';
import { languageOf } from './useShelf';

const PARTS: Record<PartId, Text> = {
  encounters: t('见闻', 'Encounters'),
  lives: t('亡魂', 'Lives'),
  ghosts: t('恶鬼', 'Ghosts'),
  pieces: t('法宝', 'Pieces'),
  combinations: t('搭配', 'Combinations'),
  floors: t('地狱', 'Floors'),
  edicts: t('敕令', 'Edicts'),
};

const WORDS = {
  on: t('用在新的一局里', 'On for new games'),
  speak: t('改用这种语言', 'Use this language'),
  share: t('存为文件', 'Save as a file'),
  remove: t('移除', 'Remove'),
  more: t('还有 {count} 项', 'And {count} more'),
};

/** Each picture takes a moment to paint. */
const MOST = { cast: 8, listed: 40 };

function Likeness({
  entry: { figure, piece, trait },
  whole,
}: {
  entry: PackEntry;
  whole?: boolean;
}): JSX.Element | null {
  if (piece) return <PieceIcon piece={piece} size={40} />;
  return figure || trait ? (
    <Portrait id={trait ?? 'wisp'} figure={figure} whole={whole} size={whole ? 96 : 40} />
  ) : null;
}

function Entries({ entries }: { entries: readonly PackEntry[] }): JSX.Element {
  return (
    <ul class="pack-entries">
      {entries.slice(0, MOST.listed).map((entry) => (
        <li key={entry.id}>
          <Likeness entry={entry} />
          <small data-verbatim>
            <b>{say(entry.name)}</b> · <span class="muted">{say(entry.line)}</span>
          </small>
        </li>
      ))}
      {entries.length > MOST.listed && (
        <li class="muted">{say(WORDS.more, { count: entries.length - MOST.listed })}</li>
      )}
    </ul>
  );
}

interface PackCardProps {
  pack: Pack;
  onTurn: (isOn: boolean) => void;
  onRemove: () => void;
}

/** A kept pack: what it adds, and whether it is on. */
export function PackCard({ pack, onTurn, onRemove }: PackCardProps): JSX.Element {
  const [open, setOpen] = useState<PartId>();
  const contents = useMemo(() => packContents(pack), [pack]);
  const cast = contents.flatMap(({ entries }) => entries).filter(({ figure, piece }) => figure ?? piece);
  const listed = contents.find(({ part }) => part === open);
  const { packs, language } = preferences.value;
  const share = (): void => download(`${pack.id}.json`, new Blob([JSON.stringify(pack, null, 2)]));
  return (
    <section class="card stack pack">
      <div data-verbatim>
        <h3>
          {say(pack.name)} {pack.author && <small class="muted">{pack.author}</small>}
        </h3>
        {pack.about && <small class="muted">{say(pack.about)}</small>}
      </div>
      {cast.length > 0 && (
        <div class="pack-cast">
          {cast.slice(0, MOST.cast).map((entry, index) => (
            <Likeness key={index} entry={entry} whole />
          ))}
        </div>
      )}
      <div class="row">
        {contents.map(({ part, entries }) => (
          <Button
            key={part}
            small
            aria-pressed={part === open}
            onPress={() => setOpen(part === open ? undefined : part)}
          >
            {say(PARTS[part])} {exact(entries.length)}
          </Button>
        ))}
        {pack.translation && (
          <Button
            small
            aria-pressed={languageOf(pack) === language}
            onPress={() => prefer({ language: languageOf(pack) })}
          >
            {say(WORDS.speak)}
          </Button>
        )}
      </div>
      {listed && <Entries entries={listed.entries} />}
      <div class="row pack-foot">
        {contents.length > 0 && (
          <Toggle label={say(WORDS.on)} value={packs.includes(pack.id)} onChange={onTurn} />
        )}
        <Button small look="quiet" onPress={share}>
          {say(WORDS.share)}
        </Button>
        <Button small look="quiet" onPress={onRemove}>
          {say(WORDS.remove)}
        </Button>
      </div>
    </section>
  );
}
