import type { Manifest, Origin } from '../../seal/manifest.js';
import { headOf } from '../../git/git.js';
import { wrongContext } from './context.js';

export async function checkCheckout(manifest: Manifest, origin: Origin, directory: string): Promise<void> {
  const [planned, here] = [manifest.repository, origin.repository];
  if (here && planned?.toLowerCase() !== here.toLowerCase()) {
    throw wrongContext(
      `The plan was made ${planned ? `in ${planned}` : 'outside GitHub Actions'}, and this is ${here}.`,
      'Plan in this repository.',
    );
  }
  const commit = (await headOf(directory))?.commit;
  if (commit && commit !== manifest.commit) {
    throw wrongContext(
      `The plan is of ${manifest.commit ? `commit ${manifest.commit}` : 'no commit'}, and the checkout is at ${commit}.`,
      'Check out the commit that was planned, or plan again.',
    );
  }
  // A checkout that was downloaded without git is, by the runner's word, the commit of the run.
  if (!commit && manifest.commit && manifest.commit !== origin.commit) {
    throw wrongContext(
      `The plan is of commit ${manifest.commit}, and this is no checkout of it.`,
      'Check out that commit before the apply.',
    );
  }
}
