// Skeletons with what the sample files lack.

/** Two pages. The second is at half size, and has a turned frame that is also trimmed. */
export const ATLAS = [
  {
    imagePath: "moth_tex_0.png",
    SubTexture: [
      { name: "body", x: 0, y: 0, width: 40, height: 20 },
      { name: "wing", x: 40, y: 0, width: 10, height: 30, rotated: true },
      { name: "eye", x: 60, y: 0, width: 8, height: 6, frameX: -3, frameY: -1, frameWidth: 16, frameHeight: 12 },
    ],
  },
  {
    imagePath: "moth_tex_1.png",
    scale: 0.5,
    SubTexture: [
      { name: "leg", x: 2, y: 2, width: 6, height: 18, rotated: "true", frameX: -2, frameY: -5, frameWidth: 24, frameHeight: 14 },
      { name: "cape", x: 20, y: 2, width: 30, height: 30 },
    ],
  },
];

const file = (armature, version = "5.5") => ({ name: "moth", version, frameRate: 24, armature });
const dressed = (name, displays) => ({ name, slot: Object.entries(displays).map(([name, display]) => ({ name, display })) });
const linear = { tweenEasing: 0 };
const swing = (name, rotate, duration = 12) => ({ name, rotateFrame: [{ duration, ...linear }, { duration, rotate, ...linear }, { duration: 0 }] });

const LEG = [
  { name: "shin", parent: "thigh", length: 50, transform: { x: 60, skX: 20, skY: 20 } },
  { name: "root" },
  { name: "thigh", parent: "root", length: 60, transform: { x: 5, y: -10, skX: 70, skY: 60, scX: 1.1, scY: 0.8 } },
  { name: "toe", parent: "shin", inheritRotation: "false", transform: { x: 50 } },
  { name: "goal", parent: "root", transform: { x: 20, y: 70 } },
];
const SLOTS = ["thigh", "shin", "toe", "goal"].map((name) => ({ name, parent: name }));
const PICTURES = {
  thigh: [{ name: "body", pivot: { x: 0.1, y: 0.9 }, transform: { x: 30, skX: 25, skY: 10, scX: 1.5 } }],
  shin: [{ name: "leg", transform: { y: 4, skX: -20, skY: 15, scY: 2 } }, { name: "spare", path: "wing" }],
  toe: [{ name: "eye" }],
  goal: [{ name: "wing", pivot: { x: 0.25 } }],
};
const leg = (animation, more = {}) => ({ name: "moth", bone: LEG, slot: SLOTS, skin: [dressed("", PICTURES)], animation, ...more });

const QUAD = { type: "mesh", vertices: [0, 0, 60, 0, 60, 40, 0, 40], uvs: [0, 0, 1, 0.1, 0.9, 1, 0, 1], triangles: [0, 1, 2, 0, 2, 3] };
const WEIGHTED = {
  ...QUAD,
  weights: [1, 2, 1, 2, 2, 0.3, 0, 0.7, 1, 0, 1, 2, 0, 0.5, 2, 0.5],
  slotPose: [0.8, 0.6, -0.6, 0.8, 7, -3],
  bonePose: [2, 0.5, 0.9, -0.9, 0.5, 5, -10, 0, 1.2, 0.1, -0.3, 1, 40, 45],
};
const deform = (slot, name, skin) => ({
  slot, name, skin,
  frame: [{ duration: 5, curve: [0.6, 0, 0.4, 1] }, { duration: 9, offset: 3, vertices: [25, -30, 12], ...linear }, { duration: 10, vertices: [-8, 9], ...linear }],
});

const flame = (name, frameRate, animation, more = {}) => ({
  name, frameRate, animation,
  bone: [{ name: "base" }, { name: "tip", parent: "base", inheritScale: false, transform: { x: 25 } }],
  slot: [{ name: "glow", parent: "base", blendMode: "add" }, { name: "spark", parent: "tip", color: { aM: 80 } }],
  skin: [dressed("", { glow: [{ name: "cape" }], spark: [{ name: "eye" }, { name: "wing" }] })],
  ...more,
});
const FLICKER = {
  name: "flicker", duration: 7, playTimes: 0,
  bone: [swing("base", 40, 3)],
  slot: [{ name: "spark", displayFrame: [{ duration: 4 }, { value: 1 }], colorFrame: [{ duration: 7, ...linear }, { duration: 0, value: { aM: 30, rM: 50 } }] }],
};
const nested = (name, more = {}) => ({ type: "armature", name, transform: { x: 9, skX: 30, skY: 30, scX: 1.5, scY: 0.7 }, ...more });

export const SKELETONS = {
  "draw order keys": file([leg([
    { name: "shuffle", duration: 20, zOrder: { frame: [{ duration: 3 }, { duration: 5, zOrder: [0, 2] }, { duration: 4, zOrder: [1, 2, 3, -3] }, { duration: 4 }, { zOrder: [2, -2] }] } },
    { name: "plain", duration: 5 },
  ])]),

  "IK keys, a target out of reach and one too near": file([leg(
    [
      {
        name: "kick", duration: 24,
        bone: [{ name: "goal", translateFrame: [{ duration: 12, ...linear }, { duration: 6, x: 150, y: -40, ...linear }, { duration: 6, x: -14, y: -77 }] }],
        ik: [{ name: "knee", frame: [{ duration: 6, weight: 0, ...linear }, { duration: 6, curve: [0.2, 0, 0.3, 1] }, { duration: 6, weight: 0.4, bendPositive: "false", ...linear }, { bendPositive: false }] }],
      },
      { name: "sway", duration: 24, bone: [swing("root", 50), swing("shin", -70)] },
    ],
    { ik: [{ name: "knee", bone: "shin", target: "goal", chain: 1, weight: 0.75, bendPositive: "false" }, { name: "look", bone: "toe", target: "root", weight: 0.5 }] },
  )]),

  "a mirrored limb with IK": file([leg([{ name: "sway", duration: 24, bone: [swing("root", 50), swing("thigh", 30)] }], {
    bone: LEG.map((bone) => ({ ...bone, ...{ root: { transform: { scX: -1 } }, toe: { inheritRotation: true, inheritScale: false } }[bone.name] })),
    ik: [{ name: "knee", bone: "shin", target: "goal", chain: 1 }],
  })]),

  "eases, whole turns, skew keys and the way round a loop": file([leg([
    {
      name: "eased", duration: 30,
      bone: [{ name: "root", translateFrame: [-1, -0.4, 1, 0.5, 2, 1.3].map((tweenEasing, at) => ({ duration: 5, tweenEasing, x: (at % 2) * 400 })) }],
    },
    { name: "curved", duration: 9, scale: 1.5, bone: [{ name: "root", translateFrame: [{ duration: 2, curve: [0.9, 0, 0.1, 1] }, { duration: 7, x: 300, curve: [0.1, 0.8, 0.3, 1.4, 0.5, 0.5, 0.7, -0.5, 0.9, 1] }, { duration: 0, y: 200 }] }] },
    {
      name: "spin", duration: 25, playTimes: 0,
      bone: [
        { name: "thigh", rotateFrame: [[170, 0], [-170, 2], [20, -1], [60, 1], [10, 0]].map(([rotate, clockwise]) => ({ duration: 5, rotate, clockwise, skew: rotate / 10, ...linear })) },
        { name: "shin", scaleFrame: [{ duration: 0, x: 2 }, { duration: 9, y: 0.5 }, { duration: 1, x: 1.5, ...linear }] },
      ],
    },
  ])]),

  "the keys of 5.0": file([leg([{
    name: "old", duration: 18, playTimes: 0,
    bone: [{ name: "thigh", frame: [
      { duration: 6, tweenRotate: 1, transform: { skX: 40, skY: 10, x: 12 }, ...linear },
      { duration: 6, curve: [0.5, 0, 0.5, 1], transform: { skX: -30, skY: -30, scX: 1.4 } },
      { duration: 6, transform: { skX: 160, skY: 150, y: 30 }, ...linear },
    ] }],
    slot: [{ name: "shin", frame: [{ duration: 6, tweenEasing: null }, { duration: 6, displayIndex: 1, color: { aM: 40, gM: 10 }, ...linear }, { duration: 3, color: {} }, { displayIndex: -1 }] }],
  }])], "5.0"),

  "skins, and meshes that are weighted, turned and deformed": file([leg(
    [{
      name: "flutter", duration: 24, playTimes: 0,
      bone: [swing("shin", 60), swing("thigh", -25)],
      slot: [{ name: "shin", displayFrame: [{ duration: 8 }, { duration: 8, value: 1 }, { value: 2 }] }],
      ffd: [deform("thigh", "cape"), deform("toe", "wing", ""), deform("thigh", "cape", "winter")],
    }],
    { skin: [
      dressed("", { ...PICTURES, thigh: [{ ...WEIGHTED, name: "cape" }], toe: [{ ...QUAD, name: "wing", transform: { x: 8, skX: 10, skY: 40 } }] }),
      dressed("winter", { thigh: [{ ...QUAD, name: "cape" }], shin: [{ name: "eye" }, { name: "body" }, { name: "leg" }], goal: [null], toe: [] }),
    ] },
  )]),

  "boxes": file([leg(
    [{ name: "strike", duration: 24, bone: [swing("thigh", 80)], slot: [{ name: "shin", displayFrame: [0, 1, -1, 2, 3].map((value) => ({ duration: 5, value })) }] }],
    { skin: [dressed("", {
      thigh: [{ type: "boundingBox", name: "hurt", subType: "rectangle", width: 60, height: 20, transform: { x: 30 } }],
      shin: [
        { type: "boundingBox", name: "round", subType: "ellipse", width: 30, height: 10, transform: { y: 5, scX: 2 } },
        { type: "boundingBox", name: "sharp", subType: "polygon", vertices: [0, 0, 40, -10, 30, 15], transform: { skX: 20, skY: 20 } },
        { type: "boundingBox", name: "slanted", width: 30, height: 10, transform: { skX: 50, skY: 30 } },
        { name: "eye" },
      ],
    })] },
  )]),

  "nested armatures that play by themselves, are switched and are told what to play": file([
    flame("flame", 10, [FLICKER]),
    flame("torch", 30, [{ name: "first", duration: 4 }, FLICKER, { name: "wave", duration: 9, playTimes: 2, bone: [swing("tip", -90, 4)] }, { name: "flare", duration: 5, bone: [swing("base", 120, 2)] }], { defaultActions: [{ gotoAndPlay: "flicker" }] }),
    flame("lamp", 24, [{ name: "rock", duration: 10, playTimes: 0, bone: [swing("tip", 50, 5)] }], { skin: [dressed("", { spark: [nested("torch")] })] }),
    leg(
      [
        { name: "wave", duration: 40, bone: [swing("thigh", 30, 20)] },
        {
          name: "swap", duration: 48,
          slot: [{
            name: "shin",
            displayFrame: [{ duration: 10 }, { duration: 8, actions: [{ gotoAndPlay: "flare" }] }, { duration: 5, value: -1 }, { duration: 13, value: 1 }, { duration: 6, value: 2 }, {}],
            colorFrame: [{ duration: 48, ...linear }, { duration: 0, value: { aM: 20, bM: 60 } }],
          }],
        },
      ],
      { skin: [dressed("", { ...PICTURES, thigh: [nested("flame")], shin: [nested("torch"), nested("lamp"), nested("torch", { actions: [{ gotoAndPlay: "wave" }] })] })] },
    ),
  ]),

  "draw order keys around and inside a nested armature": file([
    leg(
      [{ name: "shuffle", duration: 24, zOrder: { frame: [{ duration: 7 }, { duration: 9, zOrder: [1, 2] }, { zOrder: [1, -1] }] } }],
      { skin: [dressed("", { ...PICTURES, shin: [nested("flame")] })] },
    ),
    flame("flame", 30, [{ ...FLICKER, zOrder: { frame: [{ duration: 3 }, { zOrder: [0, 1] }] } }]),
  ]),
};

/** Bones that are sheared, scaled and keyed at random, some with IK or without their parent's pose. */
export function randomSkeleton(seed) {
  let state = seed * 7919;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const [between, pick] = [(low, high) => Math.round((low + random() * (high - low)) * 100) / 100, (list) => list[Math.floor(random() * list.length)]];
  const ease = () => pick([{}, linear, linear, { tweenEasing: between(-1, 2) }, { curve: [between(0, 1), between(-0.3, 1), between(0, 1), between(0, 1.3)] }]);
  const keys = (value) => Array.from({ length: pick([1, 2, 3, 4]) }, () => ({ duration: pick([1, 3, 6]), ...ease(), ...value() }));
  const bone = Array.from({ length: 9 }, (_, at) => {
    const turn = between(-150, 150);
    return {
      name: `bone${at}`, length: between(20, 60), ...(at > 1 && { parent: `bone${Math.max(1, at - pick([1, 1, 2]))}` }),
      inheritRotation: random() > 0.2, inheritScale: random() > 0.2, inheritTranslation: random() > 0.1,
      transform: { x: between(20, 60), y: between(-20, 20), skY: turn, skX: turn + between(-15, 15), scX: between(0.8, 1.2), scY: between(0.8, 1.2) },
    };
  });
  const timeline = ({ name }) => ({
    name,
    translateFrame: keys(() => ({ x: between(-10, 30), y: between(-30, 30) })),
    rotateFrame: keys(() => ({ rotate: between(-170, 170), skew: between(-10, 10), clockwise: pick([0, 0, 0, 1, -1]) })),
    scaleFrame: keys(() => ({ x: between(0.8, 1.2), y: between(0.8, 1.2) })),
  });
  return file([{
    name: "moth", bone,
    ik: [{ name: "reach", bone: `bone${pick([3, 5, 8])}`, target: "bone0", chain: pick([0, 1, 1]), bendPositive: random() > 0.5, weight: pick([1, 1, 0.6]) }],
    animation: [{ name: "writhe", duration: 24, playTimes: pick([0, 1]), bone: bone.map(timeline) }],
  }]);
}
