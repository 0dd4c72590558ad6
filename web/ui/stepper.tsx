import type { VNode } from "preact";
import { controls as text } from "../text/messages.ts";
import { TurnButton } from "./turn-button.tsx";

interface StepperProps {
  step: number;
  steps: number;
  onStep(step: number): void;
}

export function Stepper({ step, steps, onStep }: StepperProps): VNode {
  return (
    <div class="stepper">
      <TurnButton way="back" label={text.previousMove} possible={step > 0} onTurn={() => onStep(step - 1)} />
      <input
        type="range"
        aria-label={text.move}
        min={1}
        max={steps}
        value={step + 1}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber - 1)}
      />
      <TurnButton
        way="forward"
        label={text.nextMove}
        possible={step < steps - 1}
        onTurn={() => onStep(step + 1)}
      />
    </div>
  );
}
