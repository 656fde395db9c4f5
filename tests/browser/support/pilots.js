// Simple pilots that play through the page's own keyboard events, for pictures and long tests.

/** Runs in the page. Plays up to `ticks`, and stops early at `until`, the text of a condition. */
function fly([ticks, ticksPerFrame, until]) {
  const held = (window.heldKeys ??= new Set());
  const hold = (code, down) => {
    if (down === held.has(code)) return;
    held[down ? "add" : "delete"](code);
    document.body.dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code, key: code, bubbles: true }));
  };
  const stops = {
    never: () => false,
    kill: (now, first) => now.kills > first.kills,
    chain: (now) => now.chain >= 3,
    boss: (now) => now.music === "boss",
    bullets: (now) => now.bullets.length >= 8,
    offer: () => document.querySelector(".upgrades") !== null,
    climb: () => document.querySelector(".caption .title") !== null,
  };

  const classic = ({ player, pigs, field }) => {
    const above = pigs.filter((pig) => pig.y < player.y - 130).sort((a, b) => b.y - a.y)[0];
    const threat = pigs.find((pig) => Math.abs(pig.x - player.x) < 62 && pig.y >= player.y - 130 && pig.y < player.y + 50);
    const away = threat && (threat.x < 110 || (threat.x < player.x && threat.x < field.width - 110) ? 99 : -99);
    const blocked = (step) => pigs.some((pig) => Math.abs(pig.x - player.x - step) < 62 && Math.abs(pig.y + 45 - player.y) < 90);
    const toward = (above?.x ?? field.width / 2) - player.x;
    return { dx: away || (blocked(Math.sign(toward) * 15) ? 0 : toward), dy: 0, press: true };
  };

  const ascent = ({ player, pigs, bullets }) => {
    const near = (list) => list.sort((a, b) => Math.hypot(a.x - player.x, a.y - player.y) - Math.hypot(b.x - player.x, b.y - player.y))[0];
    const size = (pig) => (["harvester", "thunderhog", "moon-sow"].includes(pig.kind) ? 60 : 0);
    const seen = pigs.filter((pig) => pig.y > 60 && pig.y < 660);
    const prey = near(seen.filter((pig) => pig.open));
    const target = prey ?? near(seen.filter((pig) => pig.y < 560));
    const goal = target ? { x: target.x, y: target.y + (prey ? -95 - size(target) : 150 + size(target)) } : { x: 240, y: 600 };
    let [dx, dy] = [goal.x - player.x, goal.y - player.y];
    const press = Boolean(prey) && Math.abs(dx) < 22 + size(prey) / 2 && dy < 50 && dy > -45 && !held.has("Space");
    const threat = near([...bullets, ...pigs.filter((pig) => !pig.open)]);
    if (threat && Math.hypot(threat.x - player.x, threat.y - player.y) < 58 + size(threat)) {
      [dx, dy] = [player.x >= threat.x ? 99 : -99, threat.kind ? player.y - threat.y : 0];
    }
    return { dx, dy, press };
  };

  const first = window.spaceEscape.snapshot();
  let now = first;
  for (let tick = 0; tick < ticks && now.screen === "playing" && !stops[until](now, first); tick += ticksPerFrame) {
    const offer = document.querySelector(".upgrades button");
    const { dx, dy, press } = offer ? { dx: 0, dy: 0, press: false } : now.mode === "ascent" ? ascent(now) : classic(now);
    const slack = 4 * ticksPerFrame;
    hold("ArrowLeft", dx < -slack);
    hold("ArrowRight", dx > slack);
    hold("ArrowUp", dy < -slack);
    hold("ArrowDown", dy > slack);
    hold("Space", press);
    offer?.click();
    window.runFrames(1, (ticksPerFrame * 1000) / 60, false);
    now = window.spaceEscape.snapshot();
  }
  for (const code of [...held]) if (code !== "Space" || until !== "never") hold(code, false);
  window.runFrames(1, 0);
  return now;
}

export function pilot(game, ticks, { until = "never", ticksPerFrame = 2 } = {}) {
  return game.page.evaluate(fly, [ticks, ticksPerFrame, until]);
}
