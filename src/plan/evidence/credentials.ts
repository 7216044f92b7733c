import { isCredentialSetting } from '../../engine/credential-files.js';
import type { Naming } from '../../kinds/unit.js';
import { causesIn } from './behind.js';
import { attributesOf } from './code.js';
import type { TracedPlan } from './trace-plan.js';

export interface CredentialFiles {
  all: string[];
  ofProviders: string[];
  /** Given to `file()` outside a provider's block. */
  readElsewhere: string[];
}

const isCredential = (block: string, name: string) =>
  /^(ephemeral\.|data\.terraform_remote_state\.)/.test(block) ||
  ((block.startsWith('provider.') || /(^|\.)connection\./.test(name)) && isCredentialSetting(name));

/** The files that the code names as a provider's, a backend's or a connection's credentials. */
export function credentialFiles(
  { root, tracer }: TracedPlan,
  pathsOf: (naming: Naming) => string[],
): CredentialFiles {
  const attributes = root.tree().flatMap((scope) =>
    [...scope.code.blocks].flatMap(([block, { type, body }]) =>
      [...attributesOf(body)].map(({ name, value }) => ({
        type,
        value,
        spot: { scope, block },
        is: isCredential(block, name),
      })),
    ),
  );
  type Attribute = (typeof attributes)[number];
  const namingsBehind = ({ value, spot }: Attribute) =>
    causesIn([tracer.follow(value, spot, spot.block)]).flatMap((cause) =>
      cause.kind === 'files' ? cause.namings : [],
    );
  const givenBy = (attribute: Attribute) => [
    ...namingsBehind(attribute),
    ...tracer.namer.texts(attribute.value, attribute.spot).map((text): Naming => ({ text, how: 'value' })),
  ];
  const credentials = attributes.filter(({ is }) => is);
  const only = (namings: Naming[]) => [...new Set(namings.flatMap(pathsOf))];
  const ofProviders = credentials.filter(({ type }) => type === 'provider');
  const direct = only(ofProviders.flatMap(({ value, spot }) => tracer.namer.reads(value, spot)));
  const read = only(credentials.flatMap(namingsBehind).filter(({ how }) => how === 'read'));
  return {
    all: only(credentials.flatMap(givenBy)),
    ofProviders: only(ofProviders.flatMap(givenBy)),
    readElsewhere: read.filter((file) => !direct.includes(file)),
  };
}
