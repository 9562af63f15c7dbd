const ENDINGS = ["_agent.py", ".py.card", ".py.stub"];

/** What hosts and the registry look for in a folder. */
export const AGENT_FILES = ENDINGS.map((ending) => `*${ending}`);

export const isNamedLikeAgent = (path: string): boolean => ENDINGS.some((ending) => path.endsWith(ending));
