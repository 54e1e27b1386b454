import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../data/text';
import { CountAndBelt } from '../hud/Belt';
import { Cargo } from '../hud/Cargo';
import { useNews } from '../hud/news';
import { TopBar } from '../hud/TopBar';
import { closePanel, say, type Feature } from '../kit';
import { Dock } from '../road/Dock';
import { Ground } from '../road/Ground';
import { useNarration } from '../road/narration';
import { Tale } from '../road/Tale';
import { FEATURES } from './features';
import { useInsets } from './layout';
import { useRoom } from './room';
import { PanelTabs, SidePanel } from './SidePanel';
import { ToastsInPlay } from './Toasts';
import './play.css';
import './sky.css';
import './largeText.css';

interface PlayScreenProps {
  /** Takes the place of the story's goal, on a page that has a goal of its own. */
  goal?: ComponentChildren;
  /** Only the road: no panels and no story. */
  roadOnly?: boolean;
}

function Slot({ name }: { name: keyof Feature & ('Goal' | 'Strip' | 'Overlay') }): JSX.Element {
  return <>{FEATURES.map(({ [name]: Part }, index) => Part && <Part key={index} />)}</>;
}

/** Everything that lies over the world during play, for whichever game is on the stage. */
export function PlayScreen({ goal, roadOnly }: PlayScreenProps): JSX.Element {
  const screen = useRef<HTMLElement>(null);
  const sky = useRef<HTMLDivElement>(null);
  useRoom(sky);
  useInsets(screen);
  useNews();
  useNarration();
  useLayoutEffect(() => closePanel, []);

  return (
    <main ref={screen} class="play">
      <h1 class="sr-only">{say(t('地府游戏', 'Underworld'))}</h1>
      <TopBar />
      <div ref={sky} class="play-sky">
        <div class="play-strip">{!roadOnly && <Slot name="Strip" />}</div>
        <div class="play-left" data-covers>
          {goal ?? (!roadOnly && <Slot name="Goal" />)}
          <CountAndBelt />
          <Cargo />
        </div>
        <div class="play-news">
          <div class="play-rule" data-covers>
            <Ground />
          </div>
          <Tale />
          {!roadOnly && <Slot name="Overlay" />}
          <ToastsInPlay />
        </div>
      </div>
      <Dock />
      {!roadOnly && <PanelTabs />}
      <SidePanel />
    </main>
  );
}
