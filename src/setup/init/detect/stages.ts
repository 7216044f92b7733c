import { environmentsIn } from '../../../config/values.js';

/** The usual names of environments, in the order in which a change passes through them. */
const stages = [
  /^(sandbox|sbx)$/,
  /^(dev|devel|develop|development)$/,
  /^(test|testing|tst|qa|sit|integration)$/,
  /^non(prod|prd|production)$/,
  /^(uat|acceptance)$/,
  /^(stage|staging|stg)$/,
  /^pre(prod|prd|production)$/,
  /^(prod|prd|production)$/,
];
const last = stages.length - 1;

export const wordsOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/(?<![a-z])(non|pre)[-_ ](?=pr)/g, '$1')
    .split(/[^a-z]+/)
    .filter(Boolean);

const rankOfWord = (word: string) => stages.findIndex((stage) => stage.test(word));
export const isStageWord = (word: string) => rankOfWord(word) >= 0;
export const isStage = (name: string) => wordsOf(name).length === 1 && namesStage(name);
export const namesStage = (name: string) => wordsOf(name).some(isStageWord);

/** A name that says nothing comes just before production. */
function rankOf(name: string): number {
  const words = wordsOf(name);
  if (words.some(isStageWord)) return Math.max(...words.map(rankOfWord));
  // Too common in other senses to mark a directory as an environment.
  return words.some((word) => ['live', 'pro', 'dr'].includes(word)) ? last : last - 0.5;
}

export const isProduction = (name: string) => rankOf(name) === last;

/** The environments of some units, in the likely order of promotion. */
export const environmentsOf = (units: readonly { environment?: string }[]) =>
  environmentsIn(units)
    .sort()
    .sort((a, b) => rankOf(a) - rankOf(b));
