import type { TraitId } from '../../data/ids';
import type { Finding, Verdict } from '../../data/road/souls';
import type { Nature } from '../../data/road/types';
import type { Text } from '../../data/text';
import type { Waiter } from '../../ecs/road/state';
import type { Hearing, Ruling } from '../../ecs/trial/state';
import type { World } from '../../ecs/world';
import type { Spot } from '../../rules/board';
import { caseOf, tableOf, tells, type Exhibit } from '../../rules/cases';
import { statOf } from '../../systems/stats';
import { asksLeft, nextCase } from '../../systems/trial/hearing';
import { rulingOn } from '../../systems/trial/record';
import { findingOf } from '../../systems/trial/verdict';
import { waiterOn } from '../../systems/trial/waiting';

export type ExhibitView = Omit<Exhibit, 'weight'>;

const shown = ({ source, heading, text }: Exhibit): ExhibitView => ({ source, heading, text });

/** All that can be known of a case before its verdict. Between the two truths, only words differ. */
export interface CaseView {
  plea: Text;
  /** A verdict points at one by its place. 因果镜 lights those that bear on the plea, and does not say which way. */
  table: (ExhibitView & { lit: boolean })[];
  /** Those not yet put. 朱笔批注 strikes out one that leads nowhere. */
  questions: { question: number; text: Text; struck: boolean }[];
  asksLeft: number;
}

export function caseView(world: World, hearing: Hearing): CaseView {
  const heard = nextCase(world, hearing.life);
  const struck = heard.answers.filter((answer) => !tells(answer)).slice(0, statOf(world, 'idleQuestions'));
  return {
    plea: heard.life.plea,
    table: tableOf(heard, hearing).map((exhibit) => ({
      ...shown(exhibit),
      lit: statOf(world, 'seesLies') > 0 && exhibit.weight !== 'idle',
    })),
    questions: heard.answers
      .map((answer, question) => ({ question, text: answer.heading!, struck: struck.includes(answer) }))
      .filter(({ question }) => !hearing.asked.includes(question)),
    asksLeft: asksLeft(hearing),
  };
}

export interface RulingView extends Pick<Ruling, 'truth' | 'by' | 'proven' | 'returns'> {
  finding: Finding;
  reveal: Text;
  /** What came of the choice, in a hard case. */
  sentence: Text | null;
  /** What would have settled it without a witness. */
  tell: ExhibitView;
}

/** How a life's latest trial came out. */
export function rulingView(world: World, id: string, verdict: Verdict): RulingView {
  const [life, { truth, by, proven, returns }] = [world.content.lifeById.get(id)!, rulingOn(world, id)!];
  const { register, answers } = caseOf(life, truth, 0);
  const finding = findingOf(world, { life: id, truth, verdict });
  return {
    ...{ truth, by, proven, returns, finding },
    reveal: life.reveal[truth],
    sentence: finding === 'hard' ? life.sentences![verdict as Nature] : null,
    tell: shown([...register, ...answers].find(tells)!),
  };
}

/** What the ruler chose in each hard case, the oldest first. */
export function sentencesView(world: World): { life: string; name: Text; sentence: Text }[] {
  return world.road.docket.flatMap(({ life, verdict }) => {
    const sentence = verdict && rulingView(world, life, verdict).sentence;
    return sentence ? { life, name: lifeView(world, life).name, sentence } : [];
  });
}

export function lifeView({ content }: World, id: string): { name: Text; trait: TraitId } {
  const { name, trait } = content.lifeById.get(id)!;
  return { name, trait };
}

/** Only once the witness has been heard. */
export function testimonyView(world: World): ExhibitView | null {
  const hearing = world.road.run?.hearing;
  return hearing?.witnessed ? shown(nextCase(world, hearing.life).witness) : null;
}

export interface WaiterView {
  role: Waiter['role'];
  /** Null for a witness. */
  soul: { name: Text; trait: TraitId } | null;
}

export function waiterView(world: World, spot: Spot): WaiterView | undefined {
  const waiter = waiterOn(world, spot);
  return waiter && { role: waiter.role, soul: waiter.life === null ? null : lifeView(world, waiter.life) };
}
