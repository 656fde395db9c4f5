// An empty Phaser game, as its makers ship the library. It marks its first frame.

import Phaser from "phaser";

const game = new Phaser.Game({ width: 1280, height: 720, banner: false, scene: {} });
game.events.once(Phaser.Core.Events.POST_RENDER, () => performance.mark("ready"));
