import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { BUILDING_IDS } from '../../data/ids';
import type { PanelProps } from '../kit';
import { BuildingPage } from './BuildingPage';
import { Overview } from './Overview';
import './realm.css';
import './overview.css';
import './building.css';

/** The subject is a building; without one, the panel shows all five zones. */
export function RealmPanel({ subject }: PanelProps): JSX.Element {
  const building = BUILDING_IDS.find((id) => id === subject);
  const page = useRef<HTMLDivElement>(null);
  const shown = useRef(building);
  useLayoutEffect(() => {
    if (shown.current === building) return;
    // The button that turned the page is gone, and would take the focus with it.
    page.current?.focus({ preventScroll: true });
    page.current?.scrollIntoView();
    shown.current = building;
  }, [building]);
  return (
    <div ref={page} class="stack realm-page" tabIndex={-1}>
      {building ? <BuildingPage key={building} id={building} /> : <Overview />}
    </div>
  );
}
