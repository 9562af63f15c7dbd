- id: agentmeta
  name: agentmeta
  description: Finds what would stop a Python agent from loading or working.
  language: node
  # A change to one file can break another, through an import or a name, so the whole project is checked.
  entry: agentmeta check .
  pass_filenames: false
  always_run: true
