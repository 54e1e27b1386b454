// Not among the kit's exports, because the title screen loads those, and must not wait for the rules.
import type { JSX } from 'preact';
import type { Cost, Effect } from '../../data/effects';
import { foresee } from '../../game';
import { EffectList } from './lists';
import { useView } from './views';

/** What these effects would really bring just now, once `cost` is paid. */
export function Prospects({ effects, cost }: { effects: readonly Effect[]; cost?: Cost }): JSX.Element {
  return <EffectList effects={useView(foresee, effects, cost)} />;
}
