import { isBigNumber } from '../base/json.js';
import { leavesOf } from './leaves.js';
import { isSecretName } from './names.js';

/** A string is always hidden. A part of a sensitive value is hidden unless it is plainly public. */
export type Secret = string | { part: string };

/** Words that say too little as the name of a variable, and enough as a key inside a sensitive value. */
const secretInside = /(?:^|[_.-])(?:pin|pincode|passcode|otp|cvv|key|pw|pwd|salt|seed)s?$/i;

/** The secrets in values of which each is sensitive as a whole. */
export function secretsIn(values: Iterable<unknown>): Secret[] {
  const [wholes, parts] = [new Set<string>(), new Set<string>()];
  const visit = (value: unknown, into: Set<string>, below: Set<string>) => {
    if (typeof value !== 'object' || value === null || isBigNumber(value)) {
      for (const leaf of leavesOf(value)) into.add(leaf);
      return;
    }
    for (const [key, item] of Object.entries(value)) {
      const isNamed = !Array.isArray(value) && (secretInside.test(key) || isSecretName(key));
      visit(item, isNamed ? wholes : below, isNamed ? wholes : below);
    }
  };
  for (const value of values) visit(value, wholes, parts);
  return [...wholes, ...[...parts].filter((part) => !wholes.has(part)).map((part) => ({ part }))];
}

export const textOf = (secret: Secret) => (typeof secret === 'string' ? secret : secret.part);

const side = '(?:north|south|east|west|central)';
const azureArea =
  '(?:us|uk|uae|europe|asia|australia|austria|belgium|brazil|canada|chile|china|france|germany|india|indonesia|israel|italy|japan|korea|malaysia|mexico|newzealand|norway|poland|qatar|southafrica|spain|sweden|switzerland)';
const regions = [
  `(?:[a-z]{2}|eusc-[a-z]{2})(?:-gov|-iso[a-z]?)?-${side}{1,2}-\\d`,
  `(?:us|europe|asia|australia|northamerica|southamerica|africa|me)-${side}{1,2}\\d{1,2}`,
  `(?:${side} ?){1,2}${azureArea}(?: ?\\d)?`,
  `${azureArea}(?: ?${side}){1,2}(?: ?\\d)?`,
];
const region = new RegExp(`^(?:${regions.join('|')})$`, 'i');
const smallNumber = /^-?(?:\d{1,5}|(?=.{3,6}$)\d+\.\d+)$/;

/** What is public in any repository. */
export const isCommonplace = (part: string) => smallNumber.test(part) || region.test(part);
