// A process of its own, so that its heap can be limited and measured. After each hostile file it reads a plain one.
import { writeSync } from "node:fs";
import { createAnalyzer } from "../../dist/index.js";
import { fixture } from "./fixtures.ts";
import { HOSTILE } from "./hostile.ts";

const analyzer = await createAnalyzer();

function check(name) {
  const source = HOSTILE[name][0]();
  const start = performance.now();
  const { agents, diagnostics } = analyzer.check(source);
  return {
    milliseconds: performance.now() - start,
    megabytes: process.resourceUsage().maxRSS / 1024,
    codes: [...new Set(diagnostics.map(({ code }) => code))],
    probe: agents[0]?.metadata?.value?.probe,
    next: analyzer.extract(fixture("agents/tides_agent.py")).agents[0].name.value,
  };
}

// Written at once, so that a crash loses only the results from that file on.
for (const name of process.argv.slice(2)) writeSync(1, `${JSON.stringify(check(name))}\n`);
