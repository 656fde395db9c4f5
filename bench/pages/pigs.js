// Classic's rules and view with any number of pigs.

import { ClassicScene } from "./ours.js";

/** @type {(count: number) => () => void} */
export function alone(count) {
  const classic = new ClassicScene(count);
  return () => {
    if (classic.frame() < count) throw new Error("some pigs were not drawn");
  };
}
