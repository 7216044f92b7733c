const { existsSync, readFileSync, writeFileSync } = require('node:fs');

// On Linux, `maxRSS` starts at the size of the parent process.
const status = '/proc/self/status';
const kilobytes = () =>
  existsSync(status)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1]
    : process.resourceUsage().maxRSS;

process.on('exit', () => writeFileSync(process.env.BENCH_PEAK_FILE, String(kilobytes())));
