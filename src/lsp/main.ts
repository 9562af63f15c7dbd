// The language server's entry. The command and the VS Code extension both start this file.
import { createConnection } from "vscode-languageserver/node";
import { createInspector } from "../service/index.ts";
import { serve } from "./server.ts";

const inspect = await createInspector();
serve(createConnection(process.stdin, process.stdout), inspect);
