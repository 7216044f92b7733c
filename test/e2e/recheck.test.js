import { slowClock } from '../support/clock.js';
import { expect, test } from '../support/fixture.js';

test('a unit whose turn comes late is checked again, and a hand edit made meanwhile survives', async ({
  repo,
}) => {
  const firewall = (rule) => `${repo.backend('second')}
    resource "local_file" "firewall" {
      filename = "${repo.world}/firewall.txt"
      content  = "${rule}"
    }`;
  repo.write({ 'second/main.tf': firewall('allow 443') });
  await repo.engine(['-chdir=second', 'init']);
  await repo.engine(['-chdir=second', 'apply', '-auto-approve']);
  repo.write({
    'first/main.tf': `${repo.backend('first')}resource "terraform_data" "a" {}`,
    'second/main.tf': firewall('allow 8443'),
    'tfseal.yml': `units:
      - path: first
        hooks: { after-apply: 'cd ${repo.world} && printf partner > firewall.txt && touch late' }
      - { path: second, depends-on: first }`,
  });
  await repo.plan({ 'working-directory': ['first', 'second'] });

  const apply = await repo.apply({}, { env: slowClock(repo) });
  expect(apply).toRefuse('reality-moved');
  expect(apply.report.units.map(({ status }) => status)).toEqual(['applied', 'not-started']);
  expect(await repo.read('firewall.txt')).toBe('partner');
});
