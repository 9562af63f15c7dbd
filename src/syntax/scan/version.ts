export const PYTHON_VERSIONS = ["3.9", "3.10", "3.11", "3.12", "3.13", "3.14"] as const;

export type PythonVersion = (typeof PYTHON_VERSIONS)[number];

export const isAtLeast = (version: PythonVersion, least: PythonVersion): boolean =>
  PYTHON_VERSIONS.indexOf(version) >= PYTHON_VERSIONS.indexOf(least);
