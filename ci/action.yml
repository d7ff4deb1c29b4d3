name: tempura-snap
description: Checks an iOS app's snapshots on Linux, and keeps the report. Run it in a Debian 12 container.

inputs:
  release:
    description: The URL or path of a .deb or tarball. The default is the .deb of this action's own release.
    default: ""
  sha256:
    description: The SHA-256 that the release must have.
    default: ""
  directory:
    description: The folder with tempura-snap.yaml.
    default: .
  lint:
    description: true or false; auto lints if the project has a baseline.
    default: auto
  arguments:
    description: More arguments for the command, one a line.
    default: ""
  shard:
    description: I/N, to take one part of the snapshots.
    default: ""
  command:
    description: verify, or merge to join the shards of earlier jobs.
    default: verify
  artifact:
    description: The name of the artifact with the report.
    default: snapshot-results

runs:
  using: composite
  steps:
    - id: install
      shell: bash
      env:
        TEMPURA_SNAP_RELEASE: ${{ inputs.release }}
        TEMPURA_SNAP_SHA256: ${{ inputs.sha256 }}
        TEMPURA_SNAP_DIRECTORY: ${{ inputs.directory }}
        TEMPURA_SNAP_ACTION_REPOSITORY: ${{ github.action_repository }}
        TEMPURA_SNAP_ACTION_REF: ${{ github.action_ref }}
      run: |
        bash "$GITHUB_ACTION_PATH/job" install
        bash "$GITHUB_ACTION_PATH/job" cache-key >> "$GITHUB_OUTPUT"

    - id: cache
      if: ${{ inputs.command == 'verify' }}
      uses: actions/cache/restore@v4
      with:
        path: ${{ inputs.directory }}/.tempura-snap
        key: ${{ steps.install.outputs.key }}-${{ github.sha }}
        restore-keys: ${{ steps.install.outputs.key }}-

    - if: ${{ inputs.command == 'merge' }}
      uses: actions/download-artifact@v4
      with:
        pattern: ${{ inputs.artifact }}-shard-*
        path: snapshot-shards

    - id: run
      shell: bash
      env:
        TEMPURA_SNAP_COMMAND: ${{ inputs.command }}
        TEMPURA_SNAP_DIRECTORY: ${{ inputs.directory }}
        TEMPURA_SNAP_LINT: ${{ inputs.lint }}
        TEMPURA_SNAP_ARGUMENTS: ${{ inputs.arguments }}
        TEMPURA_SNAP_SHARD: ${{ inputs.shard }}
      run: bash "$GITHUB_ACTION_PATH/job" "$TEMPURA_SNAP_COMMAND"

    # A changed snapshot fails the step above, and its build is as good as any.
    - if: >-
        ${{ !cancelled() && steps.cache.outcome == 'success' && steps.cache.outputs.cache-hit != 'true'
        && (steps.run.outputs.shard == '' || steps.run.outputs.shard == '1') }}
      uses: actions/cache/save@v4
      with:
        path: ${{ inputs.directory }}/.tempura-snap
        key: ${{ steps.cache.outputs.cache-primary-key }}

    - if: ${{ !cancelled() && steps.run.outputs.shard != '' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}-shard-${{ steps.run.outputs.shard }}
        path: snapshot-shards/${{ steps.run.outputs.shard }}
        overwrite: true

    - if: ${{ !cancelled() && steps.run.outcome != 'skipped' && inputs.shard == '' }}
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: snapshot-results
        overwrite: true
