import * as fc from "fast-check";
import { textsOf } from "../../support/templates.ts";
import { REFLECTION_AND_CALLBACKS } from "./grammar/callbacks.ts";
import { CLASSES } from "./grammar/classes.ts";
import { CORE } from "./grammar/core.ts";
import { LIBRARY } from "./grammar/library.ts";
import { MISUSE } from "./grammar/misuse.ts";
import { withPrelude } from "./prelude.ts";

const GRAMMAR = { ...CORE, ...LIBRARY, ...MISUSE, ...CLASSES, ...REFLECTION_AND_CALLBACKS };

const programsOf = (kind, depth, wildness) => textsOf(GRAMMAR, kind, { depth, wildness }).map(withPrelude);

/** The families of generated programs. */
export const PROGRAMS = {
  tame: programsOf("program", 4, 0),
  wild: fc.oneof(programsOf("program", 3, 1), programsOf("program", 3, 3)),
  library: programsOf("libraryProgram", 1, 0),
  misuse: programsOf("misuseProgram", 1, 0),
  objects: programsOf("objectProgram", 1, 0),
  agents: programsOf("agentsProgram", 1, 0),
  callbacks: programsOf("callbackProgram", 1, 0),
};
