import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few values, side by side. */
export function Segments<Value extends string | number>(
  props: FieldProps<Value> & { options: readonly { value: Value; name: string }[] },
): JSX.Element {
  const group = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={group}>
      <span id={group}>{props.label}</span>
      <div class="segments">
        {props.options.map(({ value, name }) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {name}
          </label>
        ))}
      </div>
    </div>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        class="toggle"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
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
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="slider-value" aria-hidden="true">
        {shown}
      </span>
    </label>
  );
}
