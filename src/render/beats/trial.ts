import { t, type Text } from '../../data/text';
import { CINNABAR, GOLD, JADE } from '../art/palette';
import type { Timeline } from '../stage/motion';
import type { Beats, Company } from './beat';
import { halo, sparks } from './bursts';

const WORDS = {
  heard: t('证词入卷', 'Testimony taken'),
  thanked: t('报恩', 'A debt repaid'),
  recaptured: t('归案', 'Recaptured'),
};

function proclaim(line: Timeline, { stage, party: { ruler } }: Company, word: Text, colour: string): void {
  stage.particles.throw(halo(colour, 2), ruler.up(0.5));
  stage.particles.throw(sparks(colour, 14), ruler.up(0.6));
  stage.say('word', stage.settings.say(word), ruler.up(1.45));
  line.to(ruler.body, { swing: 0.6, duration: 0.18, yoyo: true, repeat: 1 });
}

/** Witnesses, questions, and verdicts that come back. */
export const TRIAL_BEATS: Beats = {
  witnessHeard: (_, line, company) => proclaim(line, company, WORDS.heard, JADE),
  thanked: (_, line, company) => proclaim(line, company, WORDS.thanked, GOLD),
  recaptured: (_, line, company) => proclaim(line, company, WORDS.recaptured, CINNABAR),

  questioned: ({ life }, line, { party, stage }) => {
    const soul = party.souls.get(life)?.actor;
    line.to(party.ruler.body, { swing: -0.5, duration: 0.12, yoyo: true, repeat: 1 }, 0);
    if (!soul) return;
    stage.particles.throw(sparks(JADE, 6), soul.up(1));
    line.to(soul.body, { squash: 0.7, duration: 0.12, yoyo: true, repeat: 1 }, 0.1);
  },
};
