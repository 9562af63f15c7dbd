import type { Rule } from "../rule.ts";
import { byteOrderMark } from "./byte-order-mark.ts";
import { dashInFileName } from "./dash-in-file-name.ts";
import { duplicateManifest } from "./duplicate-manifest.ts";
import { forbiddenText } from "./forbidden-text.ts";
import { impureStub } from "./impure-stub.ts";
import { invalidDependency } from "./invalid-dependency.ts";
import { invalidManifest } from "./invalid-manifest.ts";
import { invalidSource } from "./invalid-source.ts";
import { invalidSwarm } from "./invalid-swarm.ts";
import { kernelName } from "./kernel-name.ts";
import { missingAgentClass } from "./missing-agent-class.ts";
import { missingManifest } from "./missing-manifest.ts";
import { nameMismatch } from "./name-mismatch.ts";
import { notUtf8 } from "./not-utf8.ts";
import { unchangedVersion } from "./unchanged-version.ts";
import { unreadableManifest } from "./unreadable-manifest.ts";
import { unreadableName } from "./unreadable-name.ts";

export const REGISTRY_RULES: Rule[] = [
  byteOrderMark,
  dashInFileName,
  duplicateManifest,
  forbiddenText,
  impureStub,
  invalidDependency,
  invalidManifest,
  invalidSource,
  invalidSwarm,
  kernelName,
  missingAgentClass,
  missingManifest,
  nameMismatch,
  notUtf8,
  unchangedVersion,
  unreadableManifest,
  unreadableName,
];
