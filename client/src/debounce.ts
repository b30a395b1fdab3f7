import type { Disposable } from "vscode";

export interface Debounced extends Disposable {
  schedule(): void;
}

/** Runs the action once calls to `schedule` have paused. */
export function debounce(delay: number, action: () => void): Debounced {
  let timer: NodeJS.Timeout | undefined;
  return {
    schedule() {
      clearTimeout(timer);
      timer = setTimeout(action, delay);
    },
    dispose: () => clearTimeout(timer),
  };
}
