import type { JSX } from 'preact';
import type { TraitId } from '../../data/ids';
import { BONDS } from '../../data/road/company';
import { GRADE_DEFS, TRAITS } from '../../data/road/souls';
import { t, type Text } from '../../data/text';
import type { ContractView, SoulView } from '../../game';
import { Icon } from '../art';
import { SoulPortrait } from '../art/Portrait';
import { Button, Dialog, exact, say } from '../kit';

/** What each trait means for the run, in a line. The road book has the exact rule. */
const TRAIT_HINTS: Record<TraitId, Text> = {
  fresh: t('早到加赏，迟到减半', 'pays for haste'),
  timid: t('酬金多，遇战会逃', 'pays more, may flee'),
  general: t('战斗时帮你出手', 'fights beside you'),
  greedy: t('宝箱加倍，要抽成', 'chests ×2, for a cut'),
  sinful: t('酬金加倍，挪步贵', 'fee ×2, nudges ×2'),
  child: t('得阴德，怕陷阱', 'merit, fears traps'),
};

/** A brief one keeps to a line, and names its trait without the hint. */
export function Passenger({ soul, isBrief }: { soul: SoulView; isBrief?: boolean }): JSX.Element {
  const { name, grade, trait } = soul;
  return (
    <span class={`contract-soul grade-${grade} ${isBrief ? 'contract-brief' : ''}`}>
      <SoulPortrait soul={soul} size={36} />
      <b>{say(name)} </b>
      <span class="soul-kind">
        {grade !== 'common' && <span class={isBrief ? 'sr-only' : ''}>{say(GRADE_DEFS[grade].name)} </span>}
        {isBrief && say(TRAITS[trait].name)}{' '}
      </span>
      {!isBrief && (
        <small class="muted">
          {say(t('{trait}：{hint}', '{trait}: {hint}'), {
            trait: TRAITS[trait].name,
            hint: TRAIT_HINTS[trait],
          })}{' '}
        </small>
      )}
    </span>
  );
}

function Company({ contract: { bonds, ties } }: { contract: ContractView }): JSX.Element {
  return (
    <div class="company" role="status">
      {bonds.map((bond) => (
        <small key={bond}>
          <b class="good">{say(BONDS[bond].name)}</b> · {say(BONDS[bond].about)}
        </small>
      ))}
      {ties.map((tie) => (
        <small key={tie.en}>
          <b class="good">{say(t('故人', 'Old acquaintance'))}</b> · {say(tie)}
        </small>
      ))}
      {bonds.length + ties.length === 0 && (
        <small class="muted">
          {say(t('这几位互不相干。换个人试试。', 'These are nothing to each other. Try another company.'))}
        </small>
      )}
    </div>
  );
}

interface PassengersProps {
  contract: ContractView;
  /** The candidates who go, the earliest picked first. */
  picked: number[];
  onPick: (picked: number[]) => void;
  onAccept: () => void;
  onClose: () => void;
}

/** Who goes on one contract. With every seat taken, a new pick takes that of the earliest. */
export function Passengers({ contract, picked, onPick, onAccept, onClose }: PassengersProps): JSX.Element {
  const { candidates, seats, fee, accept } = contract;
  const toggle = (index: number): void =>
    onPick(
      picked.includes(index) ? picked.filter((each) => each !== index) : [...picked, index].slice(-seats),
    );
  const actions = (
    <>
      <Button primary="fallback" onPress={onClose}>
        {say(t('返回', 'Back'))}
      </Button>
      <Button primary choice={accept} hideReason onPress={onAccept}>
        {say(t('接差', 'Accept'))} <Icon id="coins" /> {exact(fee)}
      </Button>
    </>
  );
  const title = say(t('带谁上路 {n}/{seats}', 'Who goes? {n}/{seats}'), { n: picked.length, seats });
  return (
    <Dialog title={title} onClose={onClose} actions={actions} wide>
      <div class="candidates">
        {candidates.map((soul, index) => (
          <Button
            key={index}
            look="bare"
            class="option candidate"
            aria-pressed={soul.picked}
            hotkey={String(index + 1)}
            onPress={() => toggle(index)}
          >
            <Passenger soul={soul} />
            <small class="option-line">
              <span class="chip">
                <Icon id="coins" size={18} />
                {exact(soul.fee)}{' '}
              </span>
              {soul.knows !== null && (
                <span class="good">
                  {say(t('认得{name}', 'Knows {name}'), { name: candidates[soul.knows].name })}
                </span>
              )}
            </small>
          </Button>
        ))}
      </div>
      <Company contract={contract} />
    </Dialog>
  );
}
