import { readdirSync, readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { expect, test } from '../support/fixture.js';
import { startMoto } from '../support/moto.js';

const example = new URL('../../examples/bootstrap/', import.meta.url);
const bucket = 'arn:aws:s3:::acme-states';
const issuer = 'token.actions.githubusercontent.com';

function policyIn(xml) {
  const [, text] = /PolicyDocument>([^<]+)</.exec(xml);
  return JSON.parse(decodeURIComponent(text.replace(/&quot;|&#34;/g, '"'))).Statement;
}

test('the bootstrap module makes a safe bucket and two roles, and a second run changes nothing', async ({
  repo,
}) => {
  const aws = await startMoto(repo);
  onTestFinished(() => aws.close());
  const files = readdirSync(example).filter((name) => name.endsWith('.tf'));
  repo.write(Object.fromEntries(files.map((name) => [name, readFileSync(new URL(name, example), 'utf8')])));
  const created = await aws.iam('CreatePolicy', {
    PolicyName: 'app',
    PolicyDocument: JSON.stringify({
      Version: '2012-10-17',
      Statement: [{ Effect: 'Allow', Action: 'sqs:*', Resource: '*' }],
    }),
  });
  const [, policyArn] = /<Arn>(.*?)</.exec(created);
  repo.write({
    // The defaults would put a name in front of moto's address: the bucket's, or the account's for S3 Control.
    'moto.tf': `provider "aws" {
      s3_use_path_style           = true
      skip_credentials_validation = true
      skip_requesting_account_id  = true
    }`,
    'terraform.tfvars': `bucket = "acme-states"\nsub_claim_prefix = "repo:acme@123/infra@456"\napply_policy_arns = ["${policyArn}"]\n`,
  });
  const run = (...args) => repo.engine(args, { env: aws.env });
  await run('init');
  expect((await run('apply', '-auto-approve')).stdout).toMatch(/use_lockfile = true/);

  // moto checks no signature, but finds the service in it.
  const headers = { authorization: 'AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/s3/aws4_request' };
  const setting = async (name) =>
    (await fetch(`${aws.env.AWS_ENDPOINT_URL}/acme-states?${name}`, { headers })).text();
  expect(await setting('versioning')).toContain('<Status>Enabled<');
  expect(await setting('encryption')).toContain('<SSEAlgorithm>AES256<');
  expect(await setting('ownershipControls')).toContain('BucketOwnerEnforced');
  expect((await setting('publicAccessBlock')).match(/>true</gi)).toHaveLength(4);
  expect(JSON.parse(await setting('policy')).Statement).toMatchObject([
    {
      Effect: 'Deny',
      Resource: [bucket, `${bucket}/*`],
      Condition: { Bool: { 'aws:SecureTransport': 'false' } },
    },
  ]);

  for (const [RoleName, subjects, writes, isAttached] of [
    [
      'tfseal-plan',
      ['pull_request', 'ref:refs/heads/main', 'environment:production-plan'],
      '*.tflock',
      false,
    ],
    ['tfseal-apply', ['environment:production'], '*', true],
  ]) {
    const StringEquals = {
      [`${issuer}:aud`]: 'sts.amazonaws.com',
      [`${issuer}:sub`]: subjects.map((subject) => `repo:acme@123/infra@456:${subject}`),
    };
    expect(policyIn(await aws.iam('GetRole', { RoleName }))).toMatchObject([
      {
        Principal: { Federated: expect.stringContaining(`oidc-provider/${issuer}`) },
        Condition: { StringEquals },
      },
    ]);
    const rights = policyIn(await aws.iam('GetRolePolicy', { RoleName, PolicyName: 'state' }));
    expect(rights.map(({ Action, Resource }) => [Action, Resource])).toEqual([
      ['s3:ListBucket', bucket],
      ['s3:GetObject', `${bucket}/*`],
      ['s3:PutObject', `${bucket}/${writes}`],
      ['s3:DeleteObject', `${bucket}/*.tflock`],
    ]);
    expect((await aws.iam('ListAttachedRolePolicies', { RoleName })).includes(policyArn)).toBe(isAttached);
  }

  const byName = ['-var=repository=acme@123/infra@456', '-var-file=unset.tfvars'];
  repo.write({ 'unset.tfvars': 'sub_claim_prefix = null\n' });
  expect((await run('apply', '-auto-approve', ...byName)).stdout).toContain(
    '0 added, 0 changed, 0 destroyed',
  );

  await run('apply', '-auto-approve', '-var=environments=[]');
  const [trust] = policyIn(await aws.iam('GetRole', { RoleName: 'tfseal-apply' }));
  expect(trust.Condition.StringEquals[`${issuer}:sub`]).toEqual([
    'repo:acme@123/infra@456:ref:refs/heads/main',
  ]);
});
