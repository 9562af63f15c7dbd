import { expose, proxy } from "comlink";
import { createInspector } from "../../service/index.ts";
import { Checker } from "./checker.ts";

expose(async () => proxy(new Checker(await createInspector())));
