// @ts-nocheck
// Simple pilots that play through the page's own keyboard events, for pictures, long tests and
// the benchmarks.

/** Runs in the page. Plays up to `ticks`, and stops early at `until`, the text of a condition. */
async function fly([ticks, ticksPerFrame, until, [left, right, up, down]]) {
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
    finale: (now) => now.pigs.length >= 40,
    cleared: (now) => now.pigs.length < 10,
    end: (now) => now.music === "ending" || now.panel === "route",
  };

  const classic = ({ player, pigs, field }) => {
    const above = pigs.filter((pig) => pig.y < player.y - 130).sort((a, b) => b.y - a.y)[0];
    const threat = pigs.find((pig) => Math.abs(pig.x - player.x) < 62 && pig.y >= player.y - 130 && pig.y < player.y + 50);
    const away = threat && (threat.x < 110 || (threat.x < player.x && threat.x < field.width - 110) ? 99 : -99);
    const blocked = (step) => pigs.some((pig) => Math.abs(pig.x - player.x - step) < 62 && Math.abs(pig.y + 45 - player.y) < 90);
    const toward = (above?.x ?? field.width / 2) - player.x;
    return { dx: away || (blocked(Math.sign(toward) * 15) ? 0 : toward), dy: 0, press: true };
  };

  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  const nearest = (list, to) => list.toSorted((a, b) => apart(a, to) - apart(b, to))[0];
  const extra = (pig) => (pig.kind === now.boss?.name ? 60 : 0);
  const moves = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y, speed: 5 / (Math.hypot(x, y) || 1) })));

  /** Of nine moves, takes the one that gets nearest its goal and stays clear of what is coming. */
  const ascent = ({ player, pigs, bullets, tick }) => {
    const before = window.lastBullets ?? { bullets, tick };
    window.lastBullets = { bullets, tick };
    const flying = bullets.map((bullet) => {
      const [was, ticks] = [nearest(before.bullets, bullet), Math.max(tick - before.tick, 1)];
      const known = was && apart(was, bullet) < 6 * ticks;
      return { ...bullet, dx: known ? (bullet.x - was.x) / ticks : 0, dy: known ? (bullet.y - was.y) / ticks : 0, room: 30 };
    });
    const firm = pigs.filter((pig) => !pig.open).map((pig) => ({ ...pig, dx: 0, dy: 1, room: 44 + extra(pig) }));
    const seen = pigs.filter((pig) => pig.y > 60 && pig.y < 660);
    const prey = nearest(seen.filter((pig) => pig.open), player);
    const target = prey ?? nearest(seen.filter((pig) => pig.y < 560), player);
    const goal = target ? { x: target.x, y: target.y + (prey ? -95 - extra(target) : 150 + 2 * extra(target)) } : { x: 240, y: 600 };
    const cost = ({ x, y, speed }) => {
      const after = (ticks) => ({ x: Math.min(Math.max(player.x + x * speed * ticks, 24), 456), y: Math.min(Math.max(player.y + y * speed * ticks, 24), 696) });
      const crowding = (thing, ticks) => Math.max(thing.room - apart(after(ticks), { x: thing.x + thing.dx * ticks, y: thing.y + thing.dy * ticks }), 0) / ticks;
      const danger = [...flying, ...firm].flatMap((thing) => [3, 6, 9, 12, 16].map((ticks) => crowding(thing, ticks)));
      return apart(after(3), goal) + 30 * danger.reduce((sum, each) => sum + each, 0);
    };
    const [move] = moves.toSorted((a, b) => cost(a) - cost(b));
    const [dx, dy] = [goal.x - player.x, goal.y - player.y];
    const press = Boolean(prey) && Math.abs(dx) < 22 + extra(prey) / 2 && dy < 50 && dy > -45 && !held.has("Space");
    return { dx: 99 * move.x, dy: 99 * move.y, press };
  };

  const first = window.spaceEscape.snapshot();
  let now = first;
  for (let tick = 0; tick < ticks && now.screen === "playing" && !stops[until](now, first); tick += ticksPerFrame) {
    const offer = document.querySelector(".upgrades button, .skies button");
    const { dx, dy, press } = offer ? { dx: 0, dy: 0, press: false } : now.mode === "ascent" ? ascent(now) : classic(now);
    const slack = 4 * ticksPerFrame;
    hold(left, dx < -slack);
    hold(right, dx > slack);
    hold(up, dy < -slack);
    hold(down, dy > slack);
    hold("Space", press);
    offer?.click();
    // Where frames are not scripted, it plays in real time.
    if (window.runFrames) window.runFrames(1, (ticksPerFrame * 1000) / 60, false);
    else for (let frame = 0; frame < ticksPerFrame; frame++) await new Promise(requestAnimationFrame);
    now = window.spaceEscape.snapshot();
  }
  for (const code of [...held]) if (code !== "Space" || until !== "never") hold(code, false);
  window.runFrames?.(1, 0);
  return now;
}

export function pilot(game, ticks, { until = "never", ticksPerFrame = 2, keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"] } = {}) {
  return game.page.evaluate(fly, [ticks, ticksPerFrame, until, keys]);
}
