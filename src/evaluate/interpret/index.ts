import type { Module } from "../../syntax/lower/module.ts";
import type { Environment } from "../state/environment.ts";
import { Machine } from "../state/machine.ts";
import { changeAttribute, findAttribute, getAttribute } from "./attributes.ts";
import { call } from "./calls.ts";
import { importModule } from "./imports.ts";

export const createMachine = (module: Module, environment: Environment): Machine =>
  new Machine(module, environment, { call, findAttribute, getAttribute, changeAttribute, importModule });
