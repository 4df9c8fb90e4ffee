// Preloaded into each measured process. On Linux maxRSS starts from the parent's size, so the kernel's own mark is used.
const { existsSync, readFileSync, writeSync } = require('node:fs');

function peakKilobytes() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => writeSync(3, `${JSON.stringify({ megabytes: peakKilobytes() / 1024 })}\n`));
}
