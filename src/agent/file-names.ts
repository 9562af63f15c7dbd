const ENDINGS = ["_agent.py", ".py.card", ".py.stub"];

/** What hosts and the registry look for in a folder. */
export const AGENT_FILES = ENDINGS.map((ending) => `*${ending}`);

export const isNamedLikeAgent = (path: string): boolean => ENDINGS.some((ending) => path.endsWith(ending));

/** A card or a stub is another form of the `.py` file beside it. */
export const withoutForm = (path: string): string => path.replace(/\.(?:card|stub)$/, "");
