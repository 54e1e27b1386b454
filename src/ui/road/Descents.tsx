import type { ComponentChildren, JSX } from 'preact';
import { DEPTHS } from '../../data/story/depths';
import { t } from '../../data/text';
import { depthsView } from '../../game';
import { Portrait } from '../art';
import { Button, Checklist, say, Stamp, useView } from '../kit';
import { Prospects } from '../kit/Prospects';

/** The rift and the hells, deepest first. `back` is offered where the next one is still shut. */
export function Descents({ back }: { back: ComponentChildren }): JSX.Element {
  const depths = useView(depthsView).toReversed();
  return (
    <div class="dock-cards dock-rack">
      {depths.map(({ depth, floor, open, beaten, needs, descend, venture, level }, index) => {
        const [{ name, line: rule }, { boss, prize }] = [venture, DEPTHS[depth]];
        return (
          <div key={depth} class="depth paper stack">
            <div class="card-head">
              <Portrait id={boss} size={48} />
              <div>
                <h3>{say(name)}</h3>
                <small class="muted">
                  {say(
                    floor > 0
                      ? t('第 {floor} 层 · 恶鬼 {level} 级', 'Floor {floor} · ghosts Lv {level}')
                      : t('恶鬼 {level} 级', 'Ghosts Lv {level}'),
                    { floor, level },
                  )}
                </small>
              </div>
              {beaten && <Stamp>{say(t('已平', 'Beaten'))}</Stamp>}
            </div>
            <small>{say(rule)}</small>
            {!beaten && <Prospects effects={prize} />}
            {!open && <Checklist items={needs} />}
            {open ? (
              <Button choice={descend} primary={index === 0}>
                {say(t('下去', 'Descend'))}
              </Button>
            ) : (
              back
            )}
          </div>
        );
      })}
    </div>
  );
}
