import converters from "../../../fixtures/agents/converters_agent.py?raw";
import saveMemory from "../../../fixtures/agents/save_memory_agent.py?raw";
import tides from "../../../fixtures/agents/tides_agent.py?raw";
import deploy from "../../../fixtures/faulty/deploy_agent.py?raw";
import mistakes from "../../../fixtures/faulty/slips_agent.py?raw";
import harbourTools from "../../../fixtures/playground/harbour_tools.py?raw";

export const EXAMPLES = [
  { title: "With a manifest", path: "tides_agent.py", source: tides },
  { title: "Plain literals", path: "save_memory_agent.py", source: saveMemory },
  { title: "Computed metadata", path: "converters_agent.py", source: converters },
  { title: "Tools as data", path: "harbour_tools.py", source: harbourTools },
  { title: "Mistakes to fix", path: "book_table_agent.py", source: mistakes },
  { title: "Unknown values", path: "deploy_agent.py", source: deploy },
];
