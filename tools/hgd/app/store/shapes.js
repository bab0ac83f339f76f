// Checking what comes from outside against the schemas of hgd_schemas' models.

import { Validator } from "../../web/vendor/json-schema/validator.js";
import { SCHEMAS } from "./schemas.js";

/** @type {Map<string, Validator>} */
const validators = new Map();

/** @type {(model: string, value: unknown) => string | undefined} The first field that is wrong. */
export function misfitIn(model, value) {
  const schema = () => JSON.parse(JSON.stringify({ $ref: `#/$defs/${model}`, $defs: SCHEMAS }));
  const validator = validators.get(model) ?? new Validator(schema(), "2020-12");
  validators.set(model, validator);
  const { errors } = validator.validate(JSON.parse(JSON.stringify(value ?? null)));
  if (!errors.length) return undefined;
  // The errors lead from the whole down to the cause.
  const cause = errors.find(({ keyword }) => !/^(\$ref|\w*[pP]roperties|items)$/.test(keyword));
  const place = cause?.instanceLocation.match(/[a-z_]+/g)?.pop() ?? "contents";
  return cause?.keyword === "required" ? /"(.+)"/.exec(cause.error)?.[1] : place;
}

/** @type {(model: string, value: Record<string, any>) => any} Without unknown or null fields. */
export function onlyFields(model, value) {
  const known = Object.keys(SCHEMAS[model].properties).filter((name) => value[name] != null);
  return Object.fromEntries(known.map((name) => [name, value[name]]));
}
