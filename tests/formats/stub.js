// @ts-nocheck
// DragonBones' own runtime, with a renderer that does nothing.

import * as db from "@cocos/dragonbones-js";

db.DragonBones.yDown = true;
const RUNTIME = new db.DragonBones({ hasDBEventListener: () => false });

function stub(Base, name, methods) {
  const Stub = class extends Base {
    static toString = () => name;
  };
  for (const method of methods.split(" ")) Stub.prototype[method] ??= () => {};
  return Stub;
}

const Texture = stub(db.TextureData, "Texture", "");
const Atlas = stub(db.TextureAtlasData, "Atlas", "");
Atlas.prototype.createTexture = () => db.BaseObject.borrowObject(Texture);
const Slot = stub(
  db.Slot,
  "Slot",
  "_initDisplay _disposeDisplay _onUpdateDisplay _addDisplay _replaceDisplay _removeDisplay _updateZOrder " +
    "_updateVisible _updateBlendMode _updateColor _updateFrame _updateMesh _updateTransform _identityTransform",
);

export class Factory extends db.BaseFactory {
  constructor() {
    super();
    this._dragonBones = RUNTIME;
  }

  _buildTextureAtlasData(atlas) {
    return atlas ?? db.BaseObject.borrowObject(Atlas);
  }

  _buildArmature({ armature: data }) {
    const armature = db.BaseObject.borrowObject(db.Armature);
    const proxy = { dbInit() {}, dbClear() {}, dbUpdate() {}, hasDBEventListener: () => false };
    armature.init(data, proxy, proxy, this._dragonBones);
    return armature;
  }

  _buildSlot(_, data, armature) {
    const slot = db.BaseObject.borrowObject(Slot);
    slot.init(data, armature, {}, {});
    return slot;
  }
}
