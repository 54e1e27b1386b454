import type { JSX } from 'preact';
import { t } from '../../data/text';
import { dieView, sleeveView } from '../../game';
import { CarvedFace } from '../art';
import { Button, say, useView } from '../kit';
import { HarmTag, TileSeal } from './parts';
import { tileSpoken } from './words';

const KEEP = t('袖骰：收起这一掷，另掷一次', 'Sleeve: keep this roll, and roll afresh');
const SWAP = t('袖骰：换成 {n} 点', 'Sleeve: swap for the {n}');
const LANDS = t('将落在：{tile}。', 'You would land on: {tile}.');

/** 袖骰, beside the die: the face that it holds, and where that would land. */
export function Sleeve(): JSX.Element | null {
  const [sleeve, { faces }] = [useView(sleeveView), useView(dieView)];
  if (!sleeve) return null;
  const { held, use, landing } = sleeve;
  const face = held === null ? null : faces[held - 1];
  const label = face ? say(SWAP, { n: face.number }) : say(KEEP);
  return (
    <Button
      look="bare"
      class="sleeve inked"
      choice={use}
      hideReason
      hotkey="e"
      data-guide="sleeve"
      title={label}
    >
      <span class="sleeve-dice">
        {face ? <CarvedFace number={face.number} carving={face.carving} size={28} /> : <i />}
        {landing && <TileSeal tile={landing} size={22} />}
        <HarmTag tile={landing} />
      </span>
      <small aria-hidden="true">{say(face ? t('换', 'Swap') : t('入袖', 'Keep'))}</small>
      <span class="sr-only">
        {label} {landing && say(LANDS, { tile: tileSpoken(landing) })}
      </span>
    </Button>
  );
}
