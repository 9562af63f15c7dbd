// The language server's entry. The command and the VS Code extension both start this file.
import { createConnection } from "vscode-languageserver/node";
import { loadGrammar } from "../syntax/grammar/load.ts";
import { serve } from "./server.ts";

const grammar = await loadGrammar();
serve(createConnection(process.stdin, process.stdout), grammar);
