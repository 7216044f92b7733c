import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, cpSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { tools } from '../../scripts/setup/layout.js';

const host = '127.0.0.1';
/** PostgreSQL refuses to run as root. */
const owner = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
export const passwords = { planner: 'planner-pw-5f1c9a', deployer: 'deployer-pw-83be07' };

/** A real server on loopback, with these databases. Each of the two users may do anything. */
export async function startPostgres(databases) {
  // TMPDIR, like the checkout, may be closed to the server's user.
  const home = mkdtempSync('/tmp/tfseal-postgres-');
  if (owner.uid) chownSync(home, owner.uid, owner.gid);
  const options = { ...owner, cwd: home, env: { LC_ALL: 'C', TZ: 'UTC' } };
  const bin = programsFor(options);
  const data = join(home, 'data');
  writeFileSync(join(home, 'password'), passwords.planner, { mode: 0o644 });
  const setUp = [
    '--no-sync',
    '--username=planner',
    '--pwfile=password',
    '--auth=password',
    '--encoding=UTF8',
  ];
  execFileSync(join(bin, 'initdb'), [...setUp, data], options);

  const port = await freePort();
  const settings = ['-h', host, '-p', String(port), '-k', '', '-F'];
  const server = spawn(join(bin, 'postgres'), ['-D', data, ...settings], options);
  await printed(server, 'stderr', 'ready to accept connections');

  const url = (database, user = 'planner') =>
    `postgres://${user}:${passwords[user]}@${host}:${port}/${database}?sslmode=disable`;
  const psql = (database) => [join(tools.bin, 'psql'), ['-XqAt', '-v', 'ON_ERROR_STOP=1', url(database)]];
  const query = (database, input) => execFileSync(...psql(database), { input, encoding: 'utf8' }).trim();
  query('postgres', `create role deployer login superuser password '${passwords.deployer}'`);
  for (const name of databases) query('postgres', `create database ${name}`);

  return {
    host,
    port,
    url,
    /** The outputs of the default workspace in a table of states. */
    outputs(database, table) {
      const text = query(database, `select data from ${table} where name = 'default'`);
      const outputs = Object.entries(JSON.parse(text || '{}').outputs ?? {});
      return Object.fromEntries(outputs.map(([name, { value }]) => [name, value]));
    },
    /** Holds a state's lock as another run would, and returns the function that ends that session. */
    async lock(database, table) {
      const session = spawn(...psql(database));
      session.stdin.write(`select 'held', pg_advisory_lock(id) from ${table};\n`);
      await printed(session, 'stdout', 'held');
      return () => (session.stdin.end(), once(session, 'exit'));
    },
    async close() {
      server.kill('SIGINT');
      await once(server, 'exit');
      rmSync(home, { recursive: true, force: true });
    },
  };
}

/** The directory of the server's programs, or of a copy if its user cannot reach them. */
function programsFor(options) {
  const bin = dirname(realpathSync(join(tools.bin, 'postgres')));
  if (spawnSync(join(bin, 'postgres'), ['--version'], options).status === 0) return bin;
  for (const part of ['bin', 'lib', 'share'])
    cpSync(join(dirname(bin), part), join(options.cwd, part), { recursive: true, verbatimSymlinks: true });
  return join(options.cwd, 'bin');
}

async function freePort() {
  const probe = createServer().listen(0, host);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function printed(child, stream, wanted) {
  let text = '';
  return new Promise((resolve, reject) => {
    child[stream].on('data', (chunk) => (text += chunk).includes(wanted) && resolve());
    child
      .on('error', reject)
      .on('exit', () => reject(new Error(`It ended without printing ${wanted}:\n${text}`)));
  });
}
