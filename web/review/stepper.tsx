import "./review.css";
import type { VNode } from "preact";
import { Icon, type IconName } from "../ui/icon.tsx";

interface StepperProps {
  step: number;
  steps: number;
  onStep(step: number): void;
}

export function Stepper({ step, steps, onStep }: StepperProps): VNode {
  const turn = (icon: IconName, label: string, to: number): VNode => {
    const exists = to >= 0 && to < steps;
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        aria-disabled={!exists}
        onClick={() => exists && onStep(to)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div class="stepper">
      {turn("back", "Previous move", step - 1)}
      <input
        type="range"
        aria-label="Move"
        min={1}
        max={steps}
        value={step + 1}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber - 1)}
      />
      {turn("forward", "Next move", step + 1)}
    </div>
  );
}
