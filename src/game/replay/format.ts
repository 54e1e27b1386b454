import { z } from 'zod';
import { amount } from '../../data/content/language';
import { FIRST_SKILLS } from '../../data/ruler/skills';
import { t } from '../../data/text';
import { PACES } from '../../data/time';
import { STARTING_DIE_IDS } from '../../data/ventures/descent';
import { tidyName } from '../../rules/names';
import { MODES } from '../newWorld';

export const REPLAY_FORMAT = 'underworld-replay';

/** These are printed as recorded, so they are short, and hold nothing that a terminal would obey. */
const label = z.string().max(400, { abort: true }).overwrite(tidyName);

/** This part keeps its shape under all later rules, so that an old replay can always show how it ended. */
export const envelopeSchema = z.object({
  format: z.literal(REPLAY_FORMAT),
  rules: amount,
  result: z.object({
    hash: label,
    name: label,
    level: amount,
    chapter: amount,
    ended: z.boolean(),
    tick: amount,
  }),
  /** The text of the final save. */
  save: z.string(),
});

export const replaySchema = envelopeSchema.extend({
  start: z.object({
    name: z.string(),
    seed: z.int(),
    skill: z.enum(FIRST_SKILLS).optional(),
    pace: z.enum(PACES).optional(),
    mode: z.enum(MODES).optional(),
    edict: amount.optional(),
    die: z.enum(STARTING_DIE_IDS).optional(),
    packs: z.array(z.custom<object>()).readonly().optional(),
  }),
  /** Checked one by one against `stepSchema`: a schema of the whole list would keep every fault in memory. */
  steps: z.array(z.unknown()),
});

/** A number is that many ticks passing. The game checks each command as it plays it. */
export const stepSchema = z.union([amount.max(1e10), z.object({ type: z.string() })]);

export type Envelope = z.infer<typeof envelopeSchema>;
export type Replay = z.infer<typeof replaySchema>;

export const REPLAY_PROBLEMS = {
  notJson: t(
    '这不是完整的回放：文本无法按 JSON 读取。',
    'This is not a whole replay: the text cannot be read as JSON.',
  ),
  damaged: t(
    '回放在 {field} 处损坏，不是有效的 JSON。',
    'This replay is damaged at {field}: that is not valid JSON.',
  ),
  tooLarge: t('回放最大 16 MB。', 'A replay is at most 16 MB.'),
  tooMany: t(
    '这份回放太大：最多 {steps} 步、{values} 项。',
    'This replay is too large: it may have at most {steps} steps and {values} values.',
  ),
  tooLong: t(
    '这份回放太长：鬼差最多可当班 {most} 刻（标准光阴下 {hours} 小时），它却有 {ticks} 刻。',
    'This replay is too long: the fleet may work for {most} ticks ({hours} hours at the standard pace), and here it could for {ticks}.',
  ),
  notReplay: t('这不是地府游戏的回放文件。', 'This is not a replay of this game.'),
  badField: t('回放中的 {field} 不对：{problem}', 'The replay’s {field} is wrong: {problem}'),
  otherRules: t(
    '这份回放录于第 {theirs} 版规则，眼下是第 {ours} 版，无法重演。',
    'This replay was recorded under rules version {theirs}, and this is version {ours}, so it cannot be played through.',
  ),
  refused: t('回放的第 {step} 步走不通：{why}', 'Step {step} of the replay is refused: {why}'),
  differs: t(
    '回放结束时的 {field} 与记录不符：得到 {found}，记录是 {recorded}。',
    'The replay ends with the {field} {found}, not the recorded {recorded}.',
  ),
};
