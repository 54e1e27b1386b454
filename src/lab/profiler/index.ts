export { Profiler, spansOf, worstFrame, type Frame, type Gauges, type Recording } from './recorder';
export { OVERLAY_SECTION, PERCENTILES, summarize, type Percentiles, type Report } from './report';
export { toCsv, toJson, toTrace } from './formats';
export { labHandle, type LabHandle } from './handle';
