// A process of its own, so that its heap can be limited and measured. It checks one hostile file, and then a plain one.
import { createAnalyzer } from "../../dist/index.js";
import { fixture } from "./fixtures.ts";
import { HOSTILE } from "./hostile.ts";

const analyzer = await createAnalyzer();
const source = HOSTILE[process.argv[2]][0]();
const start = performance.now();
const { agents, diagnostics } = analyzer.check(source);
console.log(
  JSON.stringify({
    milliseconds: performance.now() - start,
    megabytes: process.resourceUsage().maxRSS / 1024,
    codes: [...new Set(diagnostics.map(({ code }) => code))],
    probe: agents[0]?.metadata?.value?.probe,
    next: analyzer.extract(fixture("agents/tides_agent.py")).agents[0].name.value,
  }),
);
