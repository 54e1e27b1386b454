import type { JSX } from 'preact';
import { PURSES } from '../../data/effects';
import { HELL_IDS } from '../../data/ids';
import { ENEMIES } from '../../data/road/enemies';
import { DEPTHS } from '../../data/story/depths';
import { t } from '../../data/text';
import { descentView, groundView, offersDue, receiptView, type DescentView } from '../../game';
import { Icon, Portrait } from '../art';
import { Badge, Button, Meter, openPanel, say, Stamp, useView } from '../kit';
import { isOwn } from '../kit/stage';
import { isOfferShown } from '../pieces/showing';
import { Emblem } from './Ground';
import type { PhaseProps } from './parts';
import { roughly } from './words';
import './venture.css';

const WORDS = {
  next: t('第 {floor} 层 · 狱主：{warden}', 'Floor {floor} · warden: {warden}'),
  mends: t('{health}，下楼后 {mended}', '{health}, and {mended} at the foot of the stairs'),
  descend: t('下去', 'Descend'),
  offer: t('三选一', 'Your offer'),
  pieces: t('骰子与腰带', 'Die and belt'),
  beaten: t('{warden}倒下了', '{warden} is beaten'),
  left: t('还有 {left} 层。', 'Floors to go: {left}.'),
  through: t('十八层，一层不剩。', 'That was the last of the eighteen.'),
  fell: t('止步于{name}', 'It ends here: {name}'),
  defeated: t('只有这一条命。', 'There was only the one life.'),
  emptied: t('押送的魂都丢了。', 'Every soul in your care was lost.'),
  passed: t('过', 'Passed'),
  over: t('止', 'Fallen'),
  goOn: t('继续', 'Go on'),
};

function Health({ health, mended }: Pick<DescentView, 'health' | 'mended'>): JSX.Element {
  return (
    <p class="stairs-health">
      <Icon id="health" size={20} />
      <Meter label={say(PURSES.health)} value={health} max={1} colour="red" />
      <small>
        {mended > health
          ? say(WORDS.mends, { health: roughly(health), mended: roughly(mended) })
          : roughly(health)}
      </small>
    </p>
  );
}

function Belongings(): JSX.Element {
  const waiting = useView(offersDue);
  return (
    <div class="dock-aids">
      {waiting > 0 && isOwn.value && (
        <Button small class="route-mission" hotkey="o" onPress={() => (isOfferShown.value = true)}>
          {say(WORDS.offer)} <Badge count={waiting} />
        </Button>
      )}
      <Button small hotkey="d" onPress={() => openPanel('pieces')}>
        {say(WORDS.pieces)}
      </Button>
    </div>
  );
}

/** Between two floors of the Long Descent: what waits below, and the ways down to it. */
export function Stairs(): JSX.Element | null {
  const descent = useView(descentView);
  if (!descent?.next) return null;
  const { venture, depth, descend, stairs } = descent.next;
  const { boss } = DEPTHS[depth];
  return (
    <div class="contracts stairs">
      <Belongings />
      <div class="dock-sheet venture paper ornate">
        <div class="stack venture-body" tabIndex={0}>
          <div class="card-head">
            <Portrait id={boss} size={48} />
            <div>
              <h2>{say(venture.name)}</h2>
              <small class="muted">
                {say(WORDS.next, { floor: descent.floor, warden: ENEMIES[boss].name })}
              </small>
            </div>
          </div>
          <p class="venture-rule">
            <Emblem signs={venture.signs} size={32} /> {say(venture.line)}
          </p>
          <Health {...descent} />
        </div>
        <div class="venture-foot">
          {stairs.map(({ id, name, line, descend }, index) => (
            <Button
              key={id}
              look="bare"
              class="option"
              choice={descend}
              primary={index === 0}
              hotkey={String(index + 1)}
            >
              <span class="brush">{say(name)} </span>
              <small>{say(line)}</small>
            </Button>
          ))}
          {stairs.length === 0 && (
            <Button primary choice={descend} hotkey="1">
              {say(WORDS.descend)}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

/** How a floor of the Long Descent ended. Nobody is paid down there. */
export function FloorEnd({ usual }: PhaseProps): JSX.Element | null {
  const [descent, ground, receipt] = [useView(descentView), useView(groundView), useView(receiptView)];
  if (!descent || !ground?.depth || !receipt) return null;
  const left = HELL_IDS.length - descent.beaten;
  const isWon = receipt.outcome === 'delivered';
  const blanks = { left, name: ground.name, warden: ENEMIES[DEPTHS[ground.depth].boss].name };
  const about =
    receipt.outcome === 'delivered' ? (left > 0 ? WORDS.left : WORDS.through) : WORDS[receipt.outcome];
  return (
    <div class="dock-sheet venture paper ornate">
      <div class="card-head">
        <h2>{say(isWon ? WORDS.beaten : WORDS.fell, blanks)}</h2>
        <Stamp class="receipt-stamp">{say(isWon ? WORDS.passed : WORDS.over)}</Stamp>
      </div>
      <p>{say(about, blanks)}</p>
      <Button primary choice={{ command: usual }}>
        {say(WORDS.goOn)}
      </Button>
    </div>
  );
}
