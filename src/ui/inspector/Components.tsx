import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../data/text';
import { componentsView, entityCount, membersView, type ComponentView } from '../../game';
import { sum } from '../../lab/statistics';
import { Button, exact, say, useView } from '../kit';
import { EntityLink } from './EntityLink';

const HEADINGS = [
  t('组件', 'Component'),
  t('实体数', 'Entities'),
  t('字节/个', 'B each'),
  t('合计', 'In all'),
];
const KINDS = { tag: t('标签', 'tag'), relation: t('关系', 'relation') };
const WORDS = {
  all: t('整个世界', 'The world'),
  note: t(
    '每一列都给世界里的每个实体留了位置。标“≈”的是普通数组，按每格 8 字节估算。bitECS 自己的索引不在其内。',
    'A column has a place for every entity in the world. Those with “≈” are plain arrays, reckoned at 8 bytes a place. bitECS’s own indexes are not counted.',
  ),
  having: t('有 {name} 的实体：{count} 个', 'With {name}: {count}'),
  back: t('全部组件', 'All components'),
  earlier: t('上一页', 'Earlier'),
  later: t('下一页', 'Later'),
};

const PAGE = 16;

function bytesText(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

interface MembersProps {
  of: ComponentView;
  onPick: (entity: number) => void;
  onBack: () => void;
}

function Members({ of: { name, count }, onPick, onBack }: MembersProps): JSX.Element {
  const [skip, setSkip] = useState(0);
  const members = useView(membersView, name, skip, PAGE);
  return (
    <>
      <div class="inspector-head">
        <h3>{say(WORDS.having, { name, count })}</h3>
        <Button small onPress={onBack}>
          {say(WORDS.back)}
        </Button>
      </div>
      <p class="inspector-links">
        {members.map((member) => (
          <EntityLink key={member.entity} to={member} onPick={onPick} />
        ))}
      </p>
      <div class="inspector-head">
        <Button small disabled={skip === 0} onPress={() => setSkip(skip - PAGE)}>
          {say(WORDS.earlier)}
        </Button>
        <Button small disabled={skip + PAGE >= count} onPress={() => setSkip(skip + PAGE)}>
          {say(WORDS.later)}
        </Button>
      </div>
    </>
  );
}

/** Every component of the world. Pressing one lists the entities that have it. */
export function Components({ onPick }: { onPick: (entity: number) => void }): JSX.Element {
  const components = useView(componentsView);
  const entities = useView(entityCount);
  const [opened, setOpened] = useState<string>();
  const listed = components.find(({ name }) => name === opened);
  if (listed) return <Members of={listed} onPick={onPick} onBack={() => setOpened(undefined)} />;
  return (
    <>
      <table>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading.en} scope="col">
                {say(heading)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {components.map(({ name, kind, count, bytesEach, bytes, isExact }) => (
            <tr key={name}>
              <th scope="row" data-verbatim>
                <Button look="bare" class="inspector-link" onPress={() => setOpened(name)}>
                  {name}
                </Button>
              </th>
              <td>{exact(count)}</td>
              <td>{kind === 'columns' ? bytesEach : say(KINDS[kind])}</td>
              <td>{kind === 'columns' && `${isExact || bytes === 0 ? '' : '≈'}${bytesText(bytes)}`}</td>
            </tr>
          ))}
          <tr>
            <th scope="row">{say(WORDS.all)}</th>
            <td>{exact(entities)}</td>
            <td />
            <td>{bytesText(sum(components.map(({ bytes }) => bytes)))}</td>
          </tr>
        </tbody>
      </table>
      <p class="muted">{say(WORDS.note)}</p>
    </>
  );
}
