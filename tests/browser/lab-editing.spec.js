// Building a machine in the lab, in its picture and in its text.

import { readFileSync } from "node:fs";
import { expect, GREEN, RED, squares, test } from "./support/lab.js";

const HERO = readFileSync(new URL("../../crates/wingbeat/rigs/hero.ron", import.meta.url), "utf8");
const CLIPS = `(\n    version: 1,\n    // Mine.\n    clips: {"sit": (length: 500), "hop": (length: 500)},\n)\n`;

test("text and picture are one file with one history, which survives mistakes and reloads", async ({ page, lab }) => {
  await lab.open();
  await lab.keys("e");
  await expect(lab.label).toHaveText("dialogue");
  await lab.retype('"dialogue": (),', '"dialogue": (), "nap": (motion: Nothing),');
  await expect(lab.plate("nap")).toContainText("unreachable");
  const typed = HERO.replace('"dialogue": (),', '"dialogue": (), "nap": (motion: Nothing),');

  await lab.row("from swim to fall").click();
  await expect(page.locator(".cm-activeLine")).toContainText('(from: "swim", to: "fall"');
  await lab.fill("Priority", 5);
  const drawn = typed.replace('"!isInWater", blend', '"!isInWater", priority: 5, blend');
  expect(await lab.text()).toBe(drawn);
  await expect(page.locator(".cm-activeLine")).toContainText("priority: 5");
  await expect(lab.label).toHaveText("dialogue");

  await page.locator(".cm-content").focus();
  await lab.keys("ControlOrMeta+z");
  await expect(lab.field("Priority")).toHaveValue("");
  await lab.keys("ControlOrMeta+z");
  expect(await lab.text()).toBe(HERO);
  await lab.keys("ControlOrMeta+y", "ControlOrMeta+Shift+z");

  await lab.retype('to: "hurt")', 'to: "hrut")');
  const broken = drawn.replace('to: "hurt")', 'to: "hrut")');
  await expect(page.locator("#verdict")).toContainText(new RegExp(`Line ${broken.split("hrut")[0].split("\n").length}, .*did you mean hurt`));
  await lab.reload();
  await expect(lab.plate("nap")).toBeAttached();
  await expect(page.locator(".cm-lintRange-error")).toHaveText('"hrut"');
  await expect(page.locator(".cm-lintRange-error")).toBeInViewport();

  // Typing after a revert must not cost what was reverted.
  await lab.button("Revert").click();
  await expect(page.locator(".state")).toHaveCount(16);
  await lab.retype("version: 1,", "version: 1,");
  await lab.keys("Enter", "/", "/");
  expect(await lab.text()).toContain("    version: 1,\n    //\n");
  await expect(async () => {
    await lab.button("Undo").click();
    expect(await lab.text()).toBe(broken);
  }).toPass({ intervals: [0] });
});

test("builds a machine with the keyboard alone", async ({ page, lab }) => {
  await lab.open();
  await lab.choose({ "frog.ron": CLIPS });
  await lab.shows("frog", "frog.ron");
  const type = async (text, ...keys) => [await page.keyboard.type(text), await lab.keys(...keys)];
  await lab.keys("Escape", "n");
  await type("legs", "Enter", "Escape", "n", "Escape", "n", "Escape");
  await expect(page.locator(".state .name")).toHaveText(["rest", "sit", "hop"]);

  await page.locator("#add-param").focus();
  await lab.keys("Enter");
  await type("startled", "Tab", "b", "Escape");

  const goTo = async (name) => [await lab.keys("/"), await type(name, "Enter", "Escape")];
  await goTo("rest");
  await lab.keys("Delete");
  await goTo("sit");
  const [from, to] = await Promise.all(["sit", "hop"].map((name) => lab.plate(name).boundingBox()));
  await lab.keys("t", Math.abs(to.x - from.x) > 50 ? (to.x > from.x ? "ArrowRight" : "ArrowLeft") : to.y > from.y ? "ArrowDown" : "ArrowUp");
  await expect(lab.plate("hop")).toBeFocused();
  await lab.keys("Enter");
  await type("!sta");
  await expect(page.getByRole("option", { selected: true, name: /startled/ })).toBeVisible();
  await lab.keys("Enter");
  await type(" &", "Tab");
  await type("start", "Enter", "Enter");
  await expect(lab.row("!startled && startled")).toHaveClass(/flawed/);

  await lab.keys("ControlOrMeta+a");
  await type("stratled", "Enter");
  await expect(page.locator("#form .refusal:visible")).toContainText("did you mean startled?");
  await lab.keys("ControlOrMeta+a");
  await type("startled", "Tab", "Tab");
  await type("50", "Tab");
  await type("30", "Enter", "Escape");
  await expect(lab.plate("hop")).toContainText("inescapable");
  await goTo("hop");
  await lab.keys("g");
  await type("air", "Enter", "Escape");

  expect(await lab.text()).toBe(`(
    version: 1,
    params: {
        "startled": Bool(false),
    },
    // Mine.
    clips: {"sit": (length: 500), "hop": (length: 500)},
    layers: {
        "legs": (
            states: {
                "sit": (),
                "hop": (),
            },
            groups: {
                "air": (states: "hop"),
            },
            transitions: [
                (from: "sit", to: "hop", when: "startled", priority: 50, blend: 30),
            ],
        ),
    },
)
`);
});

test("makes a blend tree, renames and removes with the mouse", async ({ page, lab }) => {
  await lab.open();
  await lab.choose({ "frog.ron": CLIPS });
  await lab.shows("frog", "frog.ron");
  await lab.button("+ Layer").click();
  await lab.plate("rest").click();
  await lab.field("Plays").selectOption("1D blend tree");
  await lab.fill("Clip 2 at x", 4);
  await page.getByLabel("speed, exactly").fill("1");
  await expect(page.locator("#weights li")).toHaveText(["sit75%", "hop25%"]);
  await lab.field("Plays").selectOption("4 directions");
  await lab.field("Down").selectOption("sit");
  expect(await lab.text()).toContain('Directions("speed", "dy", ["sit", "sit", "sit", "hop"])');
  for (let step = 0; step < 2; step++) await lab.button("Undo").click();

  await lab.button("From any state").click();
  for (const word of [/^speed/, /^>\s*compare/, /^1/]) await page.getByRole("listbox").getByRole("option", { name: word }).click();
  await lab.button("Back to the layer").click();
  await expect(lab.row("speed > 1")).toBeVisible();
  await lab.button("speed").click();
  await lab.fill("Name", "pace");
  expect(await lab.text()).toContain('"rest": (motion: Blend1d("pace", [(0, "sit"), (4, "hop")])),');
  await lab.button("Remove parameter").click();
  await expect(lab.notice).toContainText("pace is still used by");
  await lab.button("Back to the layer").click();
  await lab.button("Remove layer").click();
  await lab.button("pace").click();
  await lab.button("Remove parameter").click();
  expect(await lab.text()).toBe(CLIPS);
});

test("adds and moves events on the timeline, and tries boxes, IK and skins on the stage", async ({ page, lab }) => {
  await lab.open();
  const rig = `(version: 1,
    bones: {"root": (), "arm": (tip: (3, 0)), "goal": (pos: (3, 0))}, ik: {"aim": (bones: "arm", target: "goal")},
    parts: {"root": (sprite: "red")}, skins: {"ripe": {"red": "green"}},
    boxes: {"fist": (bone: "arm", shape: Rect(1, -1, 3, 2), on: false)},
    clips: {"punch": (length: 1000, boxes: {"fist": [(200, true), (600, false)]})},
)`;
  await lab.choose({ "arm.ron": rig, "red.png": await squares(RED), "green.png": await squares(GREEN) });
  await lab.draws(RED);
  await page.getByLabel("ripe").check();
  await lab.draws(GREEN);

  await lab.tab("timeline");
  await page.locator("#clip").selectOption("punch");
  await expect(page.locator("#markers .box")).toHaveCount(0);
  await page.locator("#tracks i").first().click();
  await expect(lab.label).toHaveText("punch at 200 ms");
  const fist = page.locator("#markers polygon");
  const across = await fist.boundingBox();
  await page.mouse.move(across.x + across.width / 2, across.y + across.height / 2);
  await expect(page.locator("#markers text")).toHaveText("fist: hit");
  await page.getByLabel("IK targets").check();
  const stage = await page.locator("#stage").boundingBox();
  await expect(page.locator("#targets button")).toBeVisible();
  await lab.drag(page.locator("#targets button"), [stage.x + stage.width / 2, stage.y + stage.height - 20]);
  await expect.poll(async () => (await fist.boundingBox()).height).toBeCloseTo(across.width, -1);

  await lab.button("+ Event").click();
  await lab.fill("Name", "thud");
  expect(await lab.text()).toContain('(length: 1000, events: [(200, "thud")], boxes:');
  const [marker, lane] = [page.locator("#event-lane button"), await page.locator("#event-lane").boundingBox()];
  const { x, y } = await marker.boundingBox();
  await lab.drag([x + 9, y + 9], [x + 9 + lane.width / 2, y + 9]);
  const moved = Number(await lab.field("At ms").inputValue());
  expect(Math.abs(moved - 700)).toBeLessThan(5);
  await marker.press("ArrowLeft");
  expect(await lab.text()).toContain(`[(${moved - 10}, "thud")]`);
  await marker.press("Delete");
  expect(await lab.text()).toBe(rig);
});

test("a hundred states fold, zoom, pan and can be found", async ({ page, lab }) => {
  await lab.open();
  const names = Array.from({ length: 100 }, (_, at) => `s${at}`);
  const groups = Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`g${at}`, { states: names.slice(10 * at, 10 * at + 10) }]));
  const transitions = names.map((from, at) => ({ from, to: names[(at + 1) % 100], when: `id == ${(at + 1) % 100}` }));
  const states = Object.fromEntries(names.map((name) => [name, { motion: "nothing" }]));
  await lab.choose({ "big.json": JSON.stringify({ params: { id: 0 }, layers: { base: { states, groups, transitions } } }, null, 2) });
  await expect(page.locator(".group.folded")).toHaveCount(10);
  await expect(page.locator(".state")).toHaveCount(0);
  await expect(page.locator("#graph svg")).toBeInViewport({ ratio: 1 });

  await page.locator("#search").fill("s57");
  await lab.keys("Enter", "Escape");
  await expect(page.locator(".state")).toHaveCount(10);
  await expect(lab.plate("s57")).toBeInViewport();
  await lab.fill("Name", "lost");
  expect(JSON.parse(await lab.text()).layers.base.transitions[56].to).toBe("lost");
  await lab.plate("g5").locator(".fold").click();
  await expect(page.locator(".state")).toHaveCount(0);

  await lab.button("Unfold").click();
  await expect(page.locator(".state")).toHaveCount(100);
  await page.locator("#zoom-fit").click();
  await expect(page.locator("#graph svg")).toBeInViewport({ ratio: 1 });
  await lab.plate("s40").hover();
  const small = await lab.plate("s40").boundingBox();
  await page.keyboard.down("Control");
  for (let turn = 0; turn < 4; turn++) await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => (await lab.plate("s40").boundingBox()).width).toBeGreaterThan(2 * small.width);
  await expect(lab.plate("s40")).toBeInViewport();

  const scroll = () => page.locator("#graph").evaluate(({ scrollLeft }) => scrollLeft);
  const [row, before] = [await lab.row("from s39 to s40").boundingBox(), await scroll()];
  const way = before > 50 ? 1 : -1;
  await lab.drag([row.x + 60, row.y + 8], [row.x + 60 + 40 * way, row.y + 8]);
  expect(Math.abs((await scroll()) - (before - 40 * way))).toBeLessThan(3);
});
