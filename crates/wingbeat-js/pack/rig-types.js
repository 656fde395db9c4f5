// Writes `npm/src/rig-object.d.ts` from the rig's JSON Schema, which is itself made from the Rust types.

import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {Record<string, any>} Schema */

/** @type {(schema: Schema, indent: string) => string} */
function comment({ description, default: usual }, indent) {
  const isWorthSaying = usual !== undefined && !["{}", "[]", '""'].includes(JSON.stringify(usual));
  const text = [description?.replace(/\s+/g, " "), isWorthSaying && `@default ${JSON.stringify(usual)}`].filter(Boolean).join(" ");
  return text ? `${indent}/** ${text} */\n` : "";
}

/** @type {(schema: Schema, indent?: string) => string} */
function typeOf(schema, indent = "") {
  if (schema.$ref) return schema.$ref.split("/").at(-1);
  if (schema.allOf) return schema.allOf.map((/** @type {Schema} */ each) => typeOf(each, indent)).join(" & ");
  if (schema.anyOf) return schema.anyOf.map((/** @type {Schema} */ each) => typeOf(each, indent)).join(" | ");
  if (schema.enum) return schema.enum.map((/** @type {unknown} */ word) => JSON.stringify(word)).join(" | ");
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(([name, field]) => {
      const optional = schema.required?.includes(name) ? "" : "?";
      return `${comment(field, `${indent}  `)}${indent}  ${name}${optional}: ${typeOf(field, `${indent}  `)};\n`;
    });
    return `{\n${fields.join("")}${indent}}`;
  }
  if (schema.type === "object") return `Named<${typeOf(schema.additionalProperties, indent)}>`;
  if (Array.isArray(schema.items)) {
    const items = schema.items.map((item, index) => (index < schema.minItems ? typeOf(item, indent) : `(${typeOf(item, indent)})?`));
    if (schema.additionalItems) items.push(`...(${typeOf(schema.additionalItems, indent)})[]`);
    return `readonly [${items.join(", ")}]`;
  }
  if (schema.items) return `readonly (${typeOf(schema.items, indent)})[]`;
  if (schema.type === "integer") return "number";
  if (["number", "string", "boolean"].includes(schema.type)) return schema.type;
  throw new Error(`no TypeScript type is known for ${JSON.stringify(schema)}`);
}

const schema = JSON.parse(readFileSync(new URL("../../wingbeat/rig.schema.json", import.meta.url), "utf8"));
const types = Object.entries({ RigObject: schema, ...schema.definitions }).map(([name, definition]) => {
  return `${comment(definition, "")}export type ${name} = ${typeOf(definition)};\n`;
});
const NAMED = `/** By name, in written order. Use a \`Map\` if names are numbers, because an object sorts those. */
export type Named<T> = { readonly [name: string]: T } | Map<string, T>;
`;
writeFileSync(new URL("../npm/src/rig-object.d.ts", import.meta.url), ["// Made from rig.schema.json.\n", NAMED, ...types].join("\n"));
