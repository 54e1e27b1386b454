import { t, type Text } from '../../data/text';

const SECTIONS: Partial<Record<string, Text>> = {
  fps: t('帧率', 'fps'),
  frame: t('整帧', 'frame'),
  script: t('脚本', 'script'),
  simulation: t('模拟', 'simulation'),
  scene: t('场景', 'scene'),
  tweens: t('补间', 'tweens'),
  drawing: t('绘制', 'drawing'),
  command: t('命令', 'command'),
  save: t('存档', 'save'),
  painting: t('作画', 'painting'),
  uploads: t('上传', 'uploads'),
  sound: t('声音', 'sound'),
  handlers: t('其他回调', 'handlers'),
  outside: t('外来脚本', 'outside'),
  ui: t('界面', 'ui'),
  profiler: t('分析器', 'profiler'),
};

const ownName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A system goes by its name in the code, in both languages, so that it can be searched for. */
export function sectionName(name: string): Text {
  return (Object.hasOwn(SECTIONS, name) && SECTIONS[name]) || t(ownName(name), ownName(name));
}

/** Three figures at most: browsers coarsen their clock to a tenth of a millisecond or so. */
export function millis(ms: number): string {
  return ms.toFixed(ms < 10 ? 2 : ms < 100 ? 1 : 0);
}
