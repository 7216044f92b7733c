import { isCredentialSetting } from '../../engine/credential-files.js';
import type { Naming } from '../../kinds/unit.js';
import { type Behind, causesIn, joined } from './behind.js';
import { attributesOf } from './code.js';
import type { TracedPlan } from './trace-plan.js';

const isCredential = (block: string, name: string) =>
  /(^|\.)connection\./.test(name) ||
  /^(ephemeral\.|data\.terraform_remote_state\.)/.test(block) ||
  (block.startsWith('provider.') && isCredentialSetting(name));

/** The files that the code names for nothing but a provider's, a backend's or a connection's credentials. */
export function credentialFiles(
  { root, tracer }: TracedPlan,
  pathsOf: (naming: Naming) => string[],
): string[] {
  const attributes = root
    .tree()
    .flatMap((scope) =>
      [...scope.code.blocks].flatMap(([block, { type, body }]) =>
        [...attributesOf(body)].map(({ name, value }) => ({
          type,
          value,
          spot: { scope, block },
          is: isCredential(block, name),
        })),
      ),
    );
  const filesBehind = (roots: Behind[]) =>
    new Set(
      causesIn(roots).flatMap((cause) => (cause.kind === 'files' ? cause.namings.flatMap(pathsOf) : [])),
    );
  const behind = ({ value, spot }: (typeof attributes)[number]) => tracer.follow(value, spot, spot.block);
  const given = filesBehind(
    attributes
      .filter(({ is }) => is)
      .map((attribute) => {
        const namings = tracer.namer
          .words(attribute.value, attribute.spot)
          .map((text): Naming => ({ text, how: 'value' }));
        return joined([behind(attribute)], { kind: 'files', namings });
      }),
  );
  if (given.size === 0) return [];
  const used = filesBehind(
    attributes.filter(({ is, type }) => !is && ['resource', 'output', 'provider'].includes(type)).map(behind),
  );
  return [...given].filter((file) => !used.has(file));
}
