// The sixteen-state fox as a platformer. The game says what is true and what is pressed, and
// `public/fox.ron` chooses every animation. Edit that file while this runs.

import Phaser from "phaser";
import "wingbeat/phaser";
import { HEIGHT, LADDER, POND, ROOF, SIGN, THORNS, WIDTH, buildLevel } from "./level.js";

const { JustDown } = Phaser.Input.Keyboard;
/** The rig measures speeds in tiles a second. */
const TILE = 16;
const GRAVITY = 1100;

/** @type {Record<string, { speed?: number, grip?: number, gravity?: number, fall?: number, height?: number, lift?: number }>} How he handles in each state. */
const HANDLING = {
  crouch: { speed: 50, height: 28 },
  slide: { speed: 0, grip: 1.2, height: 28 },
  dash: { grip: 0, gravity: 0 },
  attack: { speed: 0, grip: 5 },
  hurt: { grip: 0 },
  dialogue: { speed: 0 },
  "wall-jump": { grip: 1 },
  "wall-slide": { fall: 60 },
  climb: { speed: 40, gravity: 0, lift: 80 },
  swim: { speed: 80, gravity: 0.2, fall: 30 },
};

class Level extends Phaser.Scene {
  preload() {
    this.load.wingbeat("fox", "fox.ron");
  }

  create() {
    this.cameras.main.setZoom(2).centerOn(WIDTH / 2, HEIGHT / 2);
    const solids = buildLevel(this);
    const fox = this.add.wingbeat(110, 250, "fox", { debug: true });
    const body = /** @type {Phaser.Physics.Arcade.Body} */ (this.physics.add.existing(fox).body);
    this.physics.add.collider(fox, solids);
    const keys = /** @type {Record<string, Phaser.Input.Keyboard.Key>} */ (this.input.keyboard?.addKeys("LEFT,RIGHT,UP,DOWN,SHIFT,SPACE,X,C,V,T"));
    const { animator } = fox;
    const facing = () => (fox.flipX ? -1 : 1);

    // The machine decides whether a press is a jump, a wall jump or nothing, and the body follows.
    animator
      .on("enter:jump", () => body.setVelocityY(-390))
      .on("enter:double-jump", () => body.setVelocityY(-350))
      .on("enter:wall-jump", () => body.setVelocity(-180 * facing(), -370))
      .on("enter:dash", () => body.setVelocity(380 * facing(), 0))
      .on("enter:slide", () => body.setVelocityX(270 * facing()))
      .on("enter:hurt", () => body.setVelocity(-130 * facing(), -210))
      .on("enter:double-jump", () => animator.set("canDoubleJump", false))
      .on("enter:dash", () => animator.set("canDash", false));

    /** @type {(time: number, delta: number) => void} */
    this.update = (_, delta) => {
      const { speed = keys.SHIFT.isDown ? 48 : 160, grip = 10, gravity = 1, fall = 480, height = 42, lift } = HANDLING[animator.state()] ?? {};
      const across = Number(keys.RIGHT.isDown) - Number(keys.LEFT.isDown);
      const down = Number(keys.DOWN.isDown) - Number(keys.UP.isDown);
      const isInWater = POND.contains(fox.x, fox.y - 16);
      const isGrounded = body.blocked.down;
      const { velocity } = body;

      velocity.x += (across * speed - velocity.x) * Math.min((grip * delta) / 1000, 1);
      velocity.y = lift ? down * lift : Math.min(velocity.y, fall);
      body.setGravityY(gravity * GRAVITY).setSize(16, height, false).setOffset(fox.displayOriginX - 8, fox.displayOriginY - height);
      if (across !== 0 && grip > 1) fox.setFlipX(across < 0);
      if (isInWater && (keys.UP.isDown || keys.SPACE.isDown)) velocity.y = -300;
      if (THORNS.contains(fox.x, fox.y - 1) && velocity.y >= 0) animator.force("damage");
      if (isGrounded || isInWater) animator.set({ canDoubleJump: true, canDash: true });

      animator.set({
        "velocity.x": Math.abs(velocity.x) / TILE,
        "velocity.y": velocity.y / TILE,
        climbSpeed: velocity.length() / TILE,
        landed: isGrounded && !animator.get("isGrounded"),
        isGrounded,
        isInWater,
        isOnWall: body.blocked.left || body.blocked.right,
        isAtLadder: LADDER.contains(fox.x, fox.y - 1),
        isUnderRoof: isGrounded && Math.abs(fox.x - ROOF.centerX) < ROOF.width / 2 + 8 && fox.y > ROOF.bottom,
        isTalking: keys.T.isDown && SIGN.contains(fox.x, fox.y - 1),
        inputDown: down > 0,
        inputClimb: down < 0,
        inputJump: JustDown(keys.SPACE),
        inputAttack: JustDown(keys.X),
        inputDash: JustDown(keys.C),
        inputThrow: JustDown(keys.V),
      });
    };
  }
}

export const game = new Phaser.Game({
  scene: Level,
  physics: { default: "arcade", arcade: { fixedStep: false } },
  scale: { width: 2 * WIDTH, height: 2 * HEIGHT, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
});
