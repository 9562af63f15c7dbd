name: agentmeta
description: Checks Python agent files, and shows what a pull request changes for the model.

inputs:
  paths:
    description: The files and folders to check, separated by spaces or line breaks.
    default: .
  since:
    description: Report only on what has changed since this git revision. If it is empty, everything is checked.
    default: ${{ github.event.pull_request.base.sha }}
  args:
    description: More options for `agentmeta check`, such as `--registry`.
    default: ""
  fail-on-breaking:
    description: Set it to `true` to fail when a change breaks callers or cannot be compared.
    default: "false"

# Inputs reach the scripts as variables, so that none of their text is run as a command.
runs:
  using: composite
  steps:
    - name: Install Node
      uses: actions/setup-node@v6
      with:
        node-version: 26
        package-manager-cache: false

    - name: Build agentmeta
      shell: bash
      working-directory: ${{ github.action_path }}
      run: test -f dist/cli/main.js || npm ci --include=dev --no-audit --no-fund

    - name: Find the revision to compare with
      id: base
      if: inputs.since != ''
      shell: bash
      env:
        SINCE: ${{ inputs.since }}
      run: |
        # A checkout has only one commit by default.
        if ! commit=$(git rev-parse --quiet --verify --end-of-options "$SINCE^{commit}"); then
          depth=()
          if [ "$(git rev-parse --is-shallow-repository)" = true ]; then depth=(--depth=1); fi
          git fetch --no-tags "${depth[@]}" --end-of-options origin "${SINCE#origin/}"
          commit=$(git rev-parse --verify "FETCH_HEAD^{commit}")
        fi
        echo "commit=$commit" >>"$GITHUB_OUTPUT"

    - name: Check the agents
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        ARGS: ${{ inputs.args }}
        BASE: ${{ steps.base.outputs.commit }}
      run: |
        read -ra paths <<<"${PATHS//$'\n'/ }"
        read -ra args <<<"${ARGS//$'\n'/ }"
        node "$GITHUB_ACTION_PATH/dist/cli/main.js" check --format github ${BASE:+--since "$BASE"} "${args[@]}" -- "${paths[@]}"

    - name: Show what has changed for the model
      if: ${{ !cancelled() && steps.base.outputs.commit != '' }}
      shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        BASE: ${{ steps.base.outputs.commit }}
        FAIL_ON_BREAKING: ${{ inputs.fail-on-breaking }}
      run: |
        read -ra paths <<<"${PATHS//$'\n'/ }"
        status=0
        node "$GITHUB_ACTION_PATH/dist/cli/main.js" diff --format markdown --since "$BASE" -- "${paths[@]}" >>"$GITHUB_STEP_SUMMARY" || status=$?
        if [ "$status" = 1 ] && [ "$FAIL_ON_BREAKING" != true ]; then status=0; fi
        exit "$status"
