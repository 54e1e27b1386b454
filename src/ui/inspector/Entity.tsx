import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../data/text';
import type { Change, EntityView, Link, Thing, Value } from '../../game';
import type { Step } from '../../lab/inspection';
import { Button, followed, say, scene } from '../kit';
import { EntityLink } from './EntityLink';

const WORDS = {
  show: t('带我去看', 'Show me'),
  more: t('还有 {more} 个', 'and {more} more'),
  steps: t('每一步改了什么', 'What each step changed'),
  still: t('选中以来，还没有变过。', 'Nothing has changed since it was picked.'),
  tick: t('第 {tick} 刻', 'Tick {tick}'),
  command: t('命令 {command} · 第 {tick} 刻', 'Command {command} · tick {tick}'),
  tag: t('标签，没有数据', 'a tag, with no data'),
};

function turnCameraTo(thing: Thing): void {
  followed.value = thing.kind === 'courier' ? thing.seat : null;
  if (thing.kind === 'building') scene.peek()?.focus(thing.building);
  else if (thing.kind === 'tile') scene.peek()?.focus(thing.spot.route);
  else if (thing.kind !== 'courier') scene.peek()?.focus('escort');
}

const brief = ({ text, meaning }: Value): string => meaning ?? text;

function Changed({ change }: { change: Change }): JSX.Element {
  if ('is' in change) return <b>{`${change.is === 'added' ? '+' : '−'}${change.field}`}</b>;
  return (
    <span>
      {change.field.split('.')[1]} <span class="muted">{brief(change.before)} →</span>{' '}
      <b>{brief(change.after)}</b>
    </span>
  );
}

function Steps({ steps, since }: { steps: readonly Step[]; since: number }): JSX.Element {
  return (
    <div class="inspector-steps" role="group" aria-label={say(WORDS.steps)} tabIndex={0}>
      {steps.length === 0 && <p class="muted">{say(WORDS.still)}</p>}
      {steps.map(({ serial, tick, command = '', parts }) => (
        <dl key={serial}>
          <dt class="inspector-when">
            {say(command ? WORDS.command : WORDS.tick, { command, tick: tick - since })}
          </dt>
          {parts.map(({ by = command, changes }, index) => (
            <dd key={index} data-verbatim>
              <i>{by}</i>
              <span>
                {changes.map((change) => (
                  <Changed key={change.field} change={change} />
                ))}
              </span>
            </dd>
          ))}
        </dl>
      ))}
    </div>
  );
}

function Related({ link, onPick }: { link: Link; onPick: (entity: number) => void }): JSX.Element {
  return (
    <p class="inspector-links">
      <span class="muted" data-verbatim>
        {link.isIncoming ? `← ${say(link.name)}` : `${say(link.name)} →`}
      </span>
      {link.others.map((other) => (
        <EntityLink key={other.entity} to={other} onPick={onPick} />
      ))}
      {link.more > 0 && <span class="muted">{say(WORDS.more, { more: link.more })}</span>}
    </p>
  );
}

interface EntityProps {
  view: EntityView;
  steps: readonly Step[];
  since: number;
  onPick: (entity: number) => void;
  children?: ComponentChildren;
}

/** One entity: its latest steps, its relations, and every column. What the last step wrote is marked. */
export function Entity({ view, steps, since, onPick, children }: EntityProps): JSX.Element {
  const { thing } = view;
  const written = new Set(steps[0]?.parts.flatMap(({ changes }) => changes.map(({ field }) => field)));
  return (
    <>
      <div class="inspector-head">
        <h3>
          {say(view.name)} <small class="muted">#{view.entity}</small>
        </h3>
        {thing && (
          <Button small onPress={() => turnCameraTo(thing)}>
            {say(WORDS.show)}
          </Button>
        )}
      </div>
      {children}
      <Steps steps={steps} since={since} />
      <div class="inspector-relations">
        {view.links.map((link, index) => (
          <Related key={index} link={link} onPick={onPick} />
        ))}
      </div>
      {view.components.map(({ name, fields }) => (
        <section key={name} class="inspector-component" aria-labelledby={`component-${name}`}>
          <h4>
            <span id={`component-${name}`} data-verbatim>
              {name}
            </span>{' '}
            {fields.length === 0 && <span class="muted">{say(WORDS.tag)}</span>}
          </h4>
          <dl data-verbatim>
            {fields.map(({ column, text, meaning }) => (
              <div key={column} class={written.has(`${name}.${column}`) ? 'written' : undefined}>
                <dt>{column}</dt>
                <dd>
                  {meaning && <i>{meaning}</i>} {text}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </>
  );
}
