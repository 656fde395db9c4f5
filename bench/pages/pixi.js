// An empty PixiJS page, trimmed to its WebGL renderer. It marks its first frame.

import { Container, WebGLRenderer } from "pixi.js";

const renderer = new WebGLRenderer();
await renderer.init({ width: 1280, height: 720, skipExtensionImports: true });
document.body.append(renderer.canvas);
renderer.render(new Container());
performance.mark("ready");
