import type { JSX } from 'preact';
import { useId, useReducer } from 'preact/hooks';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** The browser moves a control before anyone is asked. Drawing it again puts it back if the change was refused. */
function useChange<Value>(onChange: (value: Value) => void): (value: Value) => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return (value) => {
    onChange(value);
    redraw();
  };
}

/** One of a few values, side by side. */
export function Segments<Value extends string | number>(
  props: FieldProps<Value> & {
    options: readonly { value: Value; name: string }[];
    /** Its words are meant for readers of other languages too. */
    isVerbatim?: boolean;
  },
): JSX.Element {
  const group = useId();
  const change = useChange(props.onChange);
  return (
    <div class="field" role="radiogroup" aria-labelledby={group} data-verbatim={props.isVerbatim}>
      <span id={group}>{props.label}</span>
      <div class="segments">
        {props.options.map(({ value, name }) => (
          <label key={value}>
            <input type="radio" name={group} checked={value === props.value} onChange={() => change(value)} />
            {name}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  const change = useChange(onChange);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        class="toggle"
        checked={value}
        onChange={(event) => change(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  min?: number;
  max?: number;
  step?: number;
  /** The value in words. */
  shown: string;
}

export function Slider({
  label,
  value,
  onChange,
  min = 0,
  max = 1,
  step = 0.05,
  shown,
}: SliderProps): JSX.Element {
  const change = useChange(onChange);
  return (
    <label class="field slider">
      <span>{label}</span>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={shown}
        onInput={(event) => change(event.currentTarget.valueAsNumber)}
      />
      <span class="slider-value" aria-hidden="true">
        {shown}
      </span>
    </label>
  );
}
