- id: agentmeta
  name: agentmeta
  description: Finds what would stop a Python agent from loading or working.
  # With `language: node`, pre-commit prefers a distribution's old `nodejs` to a newer `node`.
  language: script
  # A change to one file can break another, through an import or a name, so the whole project is checked.
  entry: scripts/pre-commit.ts check .
  pass_filenames: false
  always_run: true
