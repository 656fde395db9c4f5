// Classic's rules and view with any number of pigs.

import { Sty } from "./ours.js";

/** @type {(count: number) => () => void} */
export function alone(count) {
  const sty = new Sty(count);
  return () => {
    if (sty.frame() < count) throw new Error("some pigs were not drawn");
  };
}
