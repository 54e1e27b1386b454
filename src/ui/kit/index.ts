export { useBack } from './back';
export { Button } from './Button';
export { CloseButton, Dialog } from './Dialog';
export { download } from './download';
export { Segments, Slider, Toggle } from './fields';
export { FileButton } from './FileButton';
export {
  amount,
  dateTime,
  duration,
  exact,
  hanzi,
  language,
  locale,
  percent,
  say,
  signed,
  wait,
} from './language';
export { lazy } from './lazy';
export { Checklist, CostList, EffectList, Phrases } from './lists';
export { Badge, Card, Meter, Stamp } from './marks';
export { announce, toast } from './notices';
export { closePanel, openPanel, panel, type Feature, type PanelDef, type PanelProps } from './panels';
export { prefer, preferences } from './preferences';
export { confirm } from './questions';
export { flowText, incomeText } from './rates';
export { closeSheet, isStartingOver, sheet } from './sheet';
export { onResize } from './sizes';
export { useRootFlag } from './rootFlags';
export { route } from './route';
export {
  followed,
  held,
  lagging,
  onFrame,
  played,
  probe,
  rate,
  scene,
  session,
  useStage,
  wantedRoute,
} from './stage';
export { Tabs } from './Tabs';
export { isSentByPage, reason, refreshViews, send, useEvents, useView } from './views';
export { effectPhrases, gainPhrase, modifierText, statValue, type Phrase } from './wording';
export { copyText } from './clipboard';
