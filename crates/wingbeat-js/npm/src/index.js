export { Animator } from "./animator.js";
export { DrawList } from "./draw-list.js";
export { RigError } from "./errors.js";
export { Rig, loadRig } from "./rig.js";

/**
 * @typedef {import("./listeners.js").AnimatorEvent} AnimatorEvent
 * @typedef {import("./animator.js").Box} Box
 * @typedef {import("./animator.js").Draw} Draw
 * @typedef {import("./rig.js").Finding} Finding
 * @typedef {import("./read.js").LoadOptions} LoadOptions
 * @typedef {import("./machine.js").LogEntry} LogEntry
 * @typedef {import("./rig-object.js").RigObject} RigObject
 * @typedef {import("./read.js").Source} Source
 * @typedef {import("./edition.js").Sprite} Sprite
 * @typedef {import("./animator.js").Transform} Transform
 */
