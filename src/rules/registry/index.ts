import type { Rule } from "../rule.ts";
import { byteOrderMark } from "./byte-order-mark.ts";
import { dashInFileName } from "./dash-in-file-name.ts";
import { duplicateManifest } from "./duplicate-manifest.ts";
import { impureStub } from "./impure-stub.ts";
import { invalidManifest } from "./invalid-manifest.ts";
import { invalidSource } from "./invalid-source.ts";
import { invalidSwarm } from "./invalid-swarm.ts";
import { missingManifest } from "./missing-manifest.ts";
import { nameMismatch } from "./name-mismatch.ts";
import { unreadableManifest } from "./unreadable-manifest.ts";

export const REGISTRY_RULES: Rule[] = [
  byteOrderMark,
  dashInFileName,
  duplicateManifest,
  impureStub,
  invalidManifest,
  invalidSource,
  invalidSwarm,
  missingManifest,
  nameMismatch,
  unreadableManifest,
];
