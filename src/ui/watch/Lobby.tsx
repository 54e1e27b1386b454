import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../data/text';
import { say } from '../kit';
import './watch.css';

/** The sheet of paper that a side page opens with. */
export function Lobby({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <main class="lobby">
      <div class="paper ornate stack lobby-sheet">
        <header class="row spread">
          <h1 class="brush">{title}</h1>
          <a class="button button-small" href="#/">
            {say(t('回到游戏', 'Back to the game'))}
          </a>
        </header>
        {children}
      </div>
    </main>
  );
}
