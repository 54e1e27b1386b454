import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DEPTHS } from '../../data/story/depths';
import { t } from '../../data/text';
import { depthsView } from '../../game';
import { Icon, Portrait } from '../art';
import { amount, Button, Checklist, say, Stamp, useView } from '../kit';
import { Prospects } from '../kit/Prospects';
import { Bowl } from './Bowl';
import { Emblem } from './Ground';

const WORDS = {
  floor: t('第 {floor} 层 · 恶鬼 {level} 级', 'Floor {floor} · ghosts Lv {level}'),
  rift: t('恶鬼 {level} 级', 'Ghosts Lv {level}'),
  beaten: t('已平', 'Beaten'),
  hoard: t('狱主的库藏 {n}', 'The warden’s hoard: {n}'),
  descend: t('下去', 'Descend'),
};

interface DepthProps {
  view: ReturnType<typeof depthsView>[number];
  isDeepest: boolean;
  back: ComponentChildren;
}

function Depth({ view, isDeepest, back }: DepthProps): JSX.Element {
  const { depth, floor, open, beaten, needs, descend, venture, level, hoard } = view;
  const [bowl, setBowl] = useState(true);
  return (
    <div class="depth paper stack">
      <div class="card-head">
        <Portrait id={DEPTHS[depth].boss} size={48} />
        <div>
          <h3>{say(venture.name)}</h3>
          <small class="muted">{say(floor > 0 ? WORDS.floor : WORDS.rift, { floor, level })}</small>
        </div>
        {beaten && <Stamp>{say(WORDS.beaten)}</Stamp>}
      </div>
      <small class="venture-rule">
        <Emblem signs={venture.signs} size={28} /> {say(venture.line)}
      </small>
      {hoard > 0 && (
        <small class="chip">
          <Icon id="coins" size={20} /> {say(WORDS.hoard, { n: amount(hoard) })}
        </small>
      )}
      {!beaten && <Prospects effects={DEPTHS[depth].prize} />}
      <Bowl venture={venture} drinks={bowl} onChange={setBowl} />
      {!open && <Checklist items={needs} />}
      {open ? (
        <Button
          choice={bowl ? descend : { ...descend, command: { type: 'descend', depth, bowl } }}
          primary={isDeepest}
        >
          {say(WORDS.descend)}
        </Button>
      ) : (
        back
      )}
    </div>
  );
}

/** The rift and the hells, deepest first. `back` is offered where the next one is still shut. */
export function Descents({ back }: { back: ComponentChildren }): JSX.Element {
  const depths = useView(depthsView).toReversed();
  return (
    <div class="dock-cards dock-rack">
      {depths.map((view, index) => (
        <Depth key={view.depth} view={view} isDeepest={index === 0} back={back} />
      ))}
    </div>
  );
}
