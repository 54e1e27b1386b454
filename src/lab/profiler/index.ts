export {
  browserMs,
  droppedSpans,
  spansOf,
  worstFrame,
  type Frame,
  type Gauges,
  type Recording,
  type Section,
  type Setup,
} from './frames';
export { Profiler, PULSE_MS } from './recorder';
export {
  FIGURES,
  medianReport,
  PERCENTILES,
  reportOf,
  summarize,
  type Report,
  type Summary,
  type Times,
} from './report';
export { toCsv, toJson, toTrace } from './formats';
export { labHandle, type LabHandle } from './handle';
