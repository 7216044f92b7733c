import { once } from 'node:events';
import type { Runtime } from '../config/job.js';
import { githubIssuer, parseServeOptions } from '../service/options.js';
import { repeated, Subcommand } from './command.js';
import { policyFlagsOf, withPolicyFlags } from './gate.js';
import { print } from './terminal.js';

export function serveCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'serve',
    'Run the policy checks as an HTTP service that allows or denies plans.',
    [
      'tfseal serve --policy policy',
      "tfseal serve --host 0.0.0.0 --repository 'acme/*' --audience https://gate.example.com",
    ],
  )
    .option(
      '--host <address>',
      'The address to bind. Any but loopback needs --repository or TFSEAL_GATE_TOKEN. Default: 127.0.0.1.',
    )
    .option('--port <number>', 'Default: FUNCTIONS_CUSTOMHANDLER_PORT, PORT or 8080.')
    .option(
      '--repository <owner/name>',
      'Accept GitHub OIDC tokens of this repository, or of owner/*. Can be repeated.',
      repeated,
    )
    .option('--audience <url>', 'The address by which callers know this service.')
    .option('--issuer <url>', `The OIDC issuer. Default: ${githubIssuer}.`)
    .option('--max-body-mb <number>', 'The largest request. Default: 50.')
    .option('--read-timeout-seconds <number>', 'How long a caller has to send its request. Default: 60.')
    .addHelpText('after', '\nWith TFSEAL_GATE_TOKEN set, callers may give that as a bearer token.');

  return withPolicyFlags(command).action(async () => {
    const options = parseServeOptions(command.opts(), process.env);
    const { job } = await command.start(runtime);
    const { startService } = await import('../service/server.js');
    const service = await startService(job, options, policyFlagsOf(command, job), print);
    const { requested } = runtime.cancellation;
    if (!requested.aborted) await once(requested, 'abort');
    await service.close();
  });
}
