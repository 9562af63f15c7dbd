// What `dist/agentmeta.global.js` puts in `AgentMeta`.
export * from "./index.ts";
export * as service from "./service/index.ts";
