import { blocksOf } from '../../hcl/query.js';
import { emptyBody } from '../../hcl/tree.js';
import { isKnown } from '../../hcl/values.js';
import type { Naming } from '../../kinds/unit.js';
import { type Behind, type Cause, joined } from './behind.js';
import { attributesOf } from './code.js';
import type { Namer } from './namer.js';
import { howOf } from './planned-values.js';
import type { Scope } from './scope.js';

/** The files that a block's provisioners name. */
export function commandsIn(scope: Scope, block: string, namer: Namer): Behind {
  const provisioners = blocksOf(scope.code.blocks.get(block)?.body ?? emptyBody(), 'provisioner');
  const causes = provisioners.flatMap(({ labels: [type], body: { attributes } }): Cause[] => {
    const given = (name: string) => [attributes.get(name) ?? []].flat();
    const texts = (name: string) => given(name).flatMap((value) => namer.texts(value, { scope, block }));
    const words = (name: string) => given(name).flatMap((value) => namer.words(value, { scope, block }));
    // All else of a remote provisioner speaks of the other machine.
    if (type !== 'local-exec') {
      const namings = ['source', 'script', 'scripts']
        .flatMap(texts)
        .map((text): Naming => ({ text, how: 'path' }));
      return [{ kind: 'files', namings }];
    }
    const asWords = (names: string[]) => names.flatMap(words).map((text): Naming => ({ text, how: 'word' }));
    const directories = attributes.has('working_dir') ? texts('working_dir').filter(isKnown) : ['.'];
    const namings = asWords(['command', 'interpreter', 'environment']);
    return [
      { kind: 'files', namings: asWords(['working_dir']) },
      ...[...new Set(directories)].map((from): Cause => ({ kind: 'files', namings, from })),
    ];
  });
  return joined([], ...causes);
}

/** What each of a block's attributes for a path may name, for where the plan does not know its value. */
export function pathsIn(scope: Scope, block: string, namer: Namer): [attribute: string, files: Behind][] {
  return [...attributesOf(scope.code.blocks.get(block)?.body ?? emptyBody())].flatMap(
    ({ top, name, value }) => {
      const how = howOf(name.slice(name.lastIndexOf('.') + 1));
      if (how === 'value') return [];
      const namings = namer.texts(value, { scope, block }).map((text) => ({ text, how }));
      return [[top, joined([], { kind: 'files', namings })]];
    },
  );
}
