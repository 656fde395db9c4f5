// What `src/player` and `src/tree.rs` export. `pack/build.js` supplies the module itself.

export function start(): Promise<{ memory: WebAssembly.Memory }>;
export function suggestion(unknown: string, known: string): string;
export function clearDraws(): void;
export function findDraws(): number;

type Pair = [number, number];
type Matrix = [number, number, number, number, number, number];

export class Tree {
  nothing(): void;
  flag(flag: boolean): void;
  number(number: number): void;
  text(text: string): void;
  list(items: number): void;
  map(): void;
  entry(name: string): void;
  free(): void;
}

export class Rig {
  constructor(tree: Tree);
  names(): string[][];
  types(): ("boolean" | "number" | "trigger")[];
  sprites(): [string, string?, [number, number, number, number]?, Pair?, Pair[]?, number[]?][];
  free(): void;
}

export class Animator {
  constructor(rig: Rig, log: number);
  reload(rig: Rig): void;
  reset(): void;
  set(param: number, value: number): void;
  get(param: number): number;
  fire(param: number): void;
  force(event: number): void;
  scale(timeScale: number): void;
  phase(phase: number): void;
  listen(heard: Uint8Array): void;
  update(seconds: number): boolean;
  events(): [number, number, string, (number | string)[]][];
  state(layer: number): number;
  within(layer: number, stateOrGroup: string): boolean;
  entered(layer: number): boolean;
  clip(layer: number): number;
  log(first: number): [number, number, string, string, string, string][];
  explain(layer: number, transition: number): [boolean, string] | undefined;
  draw(owner: number): void;
  bone(bone: number): Matrix;
  point(point: number): Matrix | undefined;
  boxes(): [string, Matrix, string, any][];
  hits(box: number, x: number, y: number): boolean;
  travel(down: boolean): number;
  hold(bone: number, how: number, x: number, y: number): void;
  show(part: number, sprite: number): void;
  tint(part: number, red: number, green: number, blue: number): void;
  fade(part: number, opacity: number): void;
  wear(skins: Uint32Array): void;
  worn(): number[];
  place(a: number, b: number, c: number, d: number, x: number, y: number): void;
  rest(): void;
  free(): void;
}
