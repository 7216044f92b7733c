import { describe, expect, test as base } from '../support/fixture.js';
import { startMoto } from '../support/moto.js';

const test = base.extend({
  aws: async ({ repo }, use) => {
    const moto = await startMoto(repo);
    await use(moto);
    await moto.close();
  },
});

const policy = (action) =>
  JSON.stringify({ Version: '2012-10-17', Statement: [{ Effect: 'Allow', Action: action, Resource: '*' }] });
const trust = JSON.stringify({
  Version: '2012-10-17',
  Statement: [{ Effect: 'Allow', Action: 'sts:AssumeRole', Principal: { Service: 'ec2.amazonaws.com' } }],
});
const rolePolicy = (name, action) => `
  resource "aws_iam_role_policy" "${name}" {
    name   = "${name}"
    role   = "app"
    policy = ${JSON.stringify(policy(action))}
  }`;
const taggedRole = `
  variable "owner" { sensitive = true }
  resource "aws_iam_role" "tagged" {
    name               = "tagged"
    assume_role_policy = ${JSON.stringify(trust)}
    tags               = { owner = var.owner }
  }`;

// Together, as this file would otherwise keep one core busy long after the others have ended.
describe.concurrent.each(['terraform', 'tofu'])('%s', (tool) => {
  test('hand edits to an updated and an imported role policy survive, and a secret tag stays hidden', async ({
    repo,
    aws,
  }) => {
    const secrets = ['first-owner-4f9a1c', 'second-owner-b7e2d0'];
    const [first, second] = secrets.map((owner) => ({ env: { ...aws.env, TF_VAR_owner: owner } }));
    const putByHand = (PolicyName, action) =>
      aws.iam('PutRolePolicy', { RoleName: 'app', PolicyName, PolicyDocument: policy(action) });
    const live = async (PolicyName) =>
      decodeURIComponent(await aws.iam('GetRolePolicy', { RoleName: 'app', PolicyName }));
    await aws.iam('CreateRole', { RoleName: 'app', AssumeRolePolicyDocument: trust });
    await putByHand('adopted', 's3:GetObject');
    repo.write({
      '.gitignore': '.terraform*\n',
      'main.tf': aws.backend('app') + taggedRole + rolePolicy('managed', 's3:GetObject'),
    });
    repo.commit();
    await repo.engine(['init'], { tool, ...first });
    await repo.engine(['apply', '-auto-approve'], { tool, ...first });

    repo.write({
      'main.tf': `${aws.backend('app')}${taggedRole}
        ${rolePolicy('managed', 's3:PutObject')}
        ${rolePolicy('adopted', 's3:PutObject')}
        import {
          to = aws_iam_role_policy.adopted
          id = "app:adopted"
        }`,
    });
    const plan = await repo.plan({ tool }, second);
    expect(plan).toSucceed();
    expect(plan.summary).toContain('tags_all');
    expect(plan.summary).not.toContain('has no locking');

    const names = ['managed', 'adopted'];
    for (const name of names) await putByHand(name, 'kms:Decrypt');
    const refused = await repo.apply({}, { env: aws.env });
    expect(refused).toRefuse('reality-moved');
    for (const name of names) {
      expect(refused.log).toContain(`aws_iam_role_policy.${name}: policy`);
      expect(await live(name)).toContain('kms:Decrypt');
    }
    expect(refused.report.error.detail).not.toContain('aws_iam_role.tagged');

    for (const name of names) await putByHand(name, 's3:GetObject');
    expect(await repo.apply({}, { env: aws.env })).toSucceed();
    for (const name of names) expect(await live(name)).toContain('s3:PutObject');
    expect(await aws.iam('ListRoleTags', { RoleName: 'tagged' })).toContain(secrets[1]);
    for (const value of [...secrets, 'kms:Decrypt']) expect(repo.leaks(value)).toEqual([]);
  });
});

test('of two applies on one S3 state, the second is told who holds the lock', async ({ repo, aws }) => {
  const job = { env: aws.env };
  repo.write({
    'main.tf': `${aws.backend('app')}
      variable "who" {}
      resource "terraform_data" "slow" {
        provisioner "local-exec" {
          command = "cd ${repo.world}; echo \${var.who} >> ran; until [ -e go ]; do sleep 0.1; done"
        }
      }`,
  });
  const first = await repo.plan({ variables: 'who=first' }, job);
  const second = await repo.plan({ variables: 'who=second' }, job);

  const holder = repo.apply({ sha256: first.sha256 }, job);
  await expect.poll(() => repo.read('ran'), { timeout: 120_000 }).toBe('first\n');
  const lock = await aws.object('app.tflock');
  const loser = await repo.apply(
    { sha256: second.sha256, 'lock-timeout': '1s', record: false },
    { ...job, workspace: 'other' },
  );
  expect(loser).toRefuse('state-locked');
  expect(loser.summary).toContain(lock.ID);
  expect(loser.report.error.message).toContain(lock.Who);

  repo.editByHand('go', '');
  expect(await holder).toSucceed();
  expect(repo.read('ran')).toBe('first\n');
  expect(await aws.object('app.tflock')).toBeUndefined();
});

test('an S3 backend without locking is warned about', async ({ repo, aws }) => {
  repo.write({ 'main.tf': `${aws.backend('app', { locking: false })}resource "terraform_data" "a" {}` });
  const plan = await repo.plan({}, { env: aws.env });
  expect(plan).toSucceed();
  expect(plan.summary).toContain('The S3 backend has no locking');
});
