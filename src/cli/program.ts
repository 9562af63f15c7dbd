import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { HOST_NAMES } from "../agent/hosts.ts";
import { whyCodeCannotBeIgnored } from "../rules/settings.ts";
import { PYTHON_VERSIONS } from "../syntax/scan/version.ts";
import { PROVIDERS } from "../tool/providers.ts";
import { check } from "./check.ts";
import { diff } from "./diff.ts";
import { tuneForShortRun } from "./engine.ts";
import { startLanguageServer } from "./es-modules.ts";
import { extract } from "./extract.ts";
import { InvalidSettings } from "./find-files.ts";
import { FORMATS } from "./formats.ts";
import { explainRule } from "./rule.ts";
import { EXIT, explain, reportFailure } from "./terminal.ts";
import { tools } from "./tools.ts";

const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} up.`);
  };

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function collectCodes(list: string, earlier: string[] = []): string[] {
  const codes = list.split(",").map((code) => code.trim());
  const reason = codes.map(whyCodeCannotBeIgnored).find((each) => each !== undefined);
  if (reason) throw new InvalidArgumentError(reason);
  return [...earlier, ...codes];
}

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

const providerOption = (description: string): Option => new Option("--provider <name>", description).choices(PROVIDERS);

const program = new Command("agentmeta")
  .description("Reads and checks the LLM tools in Python files, without running them.")
  .version(version)
  .exitOverride()
  .showHelpAfterError("(add --help for usage)")
  .addHelpText(
    "after",
    `${examples("agentmeta tools agents/", "agentmeta check agents/ --fix", "agentmeta extract tides_agent.py")}

Options can also be set in agentmeta.toml, or under [tool.agentmeta] in pyproject.toml.
Exit status: 0 no errors, 1 errors found, 2 could not run.`,
  );

const fileCommand = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .argument("<path...>", "files, folders to search, or - for standard input")
    .option("--include <pattern>", "what to read in folders, instead of the Python files that hold tools", collect)
    .option("--exclude <pattern>", "what to leave out in folders, written as in a .gitignore", collect)
    .addOption(
      new Option("--host <name>", "the program that loads the agents, by default brainstem").choices(HOST_NAMES),
    )
    .addOption(
      new Option("--python-version <version>", "the Python that runs them, by default the host's").choices(
        PYTHON_VERSIONS,
      ),
    )
    .hook("preAction", tuneForShortRun)
    .option("-j, --jobs <count>", "threads to use (default: by the cores and the amount of work)", wholeNumber(1));

fileCommand("extract", "print what each file declares")
  .addOption(
    new Option("--format <name>", "one array, or one report a line").choices(["json", "jsonl"]).default("json"),
  )
  .option("--describe", "add the docstring, constants, imports and environment variables")
  .addHelpText(
    "after",
    examples(
      "agentmeta extract tides_agent.py",
      "agentmeta extract agents/ --format jsonl",
      "agentmeta extract - < tides_agent.py",
    ),
  )
  .action(extract);

fileCommand("tools", "print the tools that a host would send to a model")
  .addOption(providerOption("whose form to use, by default openai"))
  .addHelpText(
    "after",
    examples("agentmeta tools agents/ > tools.json", "agentmeta tools tides_agent.py --provider anthropic"),
  )
  .action(tools);

fileCommand("check", "find what would stop a tool from loading or working")
  .addOption(new Option("--format <name>", "how to print").choices(FORMATS).default("text"))
  .option("--statistics", "print how often each rule was broken, instead of the findings")
  .addOption(providerOption("make this provider's refusals errors"))
  .option("--registry", "make the registry's rules errors, and compare names across folders")
  .option("--no-registry", "overrule `registry = true` in the settings")
  .option("--ignore <code>", "leave out these codes (repeat it, or use commas)", collectCodes)
  .option("--max-warnings <count>", "exit with 1 if there are more warnings", wholeNumber(0))
  .option("--since <revision>", "report only on what has changed since this git revision")
  .option("--baseline <file>", "leave out the findings that this file accepts")
  .addOption(
    new Option("--write-baseline <file>", "accept today's findings, by writing them to this file").conflicts([
      "since",
      "diff",
    ]),
  )
  .option("--fix", "apply the safe fixes")
  .addOption(
    new Option("--diff", "show what --fix would change, and exit with 1 if anything").conflicts([
      "format",
      "statistics",
    ]),
  )
  .addHelpText(
    "after",
    examples(
      "agentmeta check agents/",
      "agentmeta check agents/ --provider openai --fix",
      "agentmeta check . --registry --format github",
    ),
  )
  .action(check);

fileCommand("diff", "show what has changed for the model, and exit with 1 unless callers are safe")
  .usage("[options] <old> <new>\n       agentmeta diff [options] <path...> --since <revision>")
  .addOption(new Option("--format <name>", "how to print").choices(["text", "json", "markdown"]).default("text"))
  .option("--since <revision>", "compare with this git revision")
  .addHelpText(
    "after",
    examples(
      "agentmeta diff old/tides_agent.py tides_agent.py",
      "agentmeta diff agents/ --since main --format markdown",
    ),
  )
  .action(diff);

program
  .command("lsp")
  .description("run the language server on standard input and output")
  .option("--stdio", "accepted, since some editors always pass it")
  .option("--clientProcessId <pid>", "exit when this process does")
  .action(startLanguageServer);

program
  .command("rule")
  .description("explain a rule, or list them all")
  .argument("[code]")
  .addHelpText("after", examples("agentmeta rule array-without-items"))
  .action(explainRule);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  if (error instanceof InvalidSettings) explain(error.message);
  else if (!(error instanceof CommanderError)) reportFailure(error instanceof Error ? error.message : String(error));
  process.exitCode = EXIT.couldNotRun;
});
