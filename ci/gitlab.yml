# Jobs to extend. `tempura-snap init --ci gitlab` copies this file and its script to .gitlab/tempura-snap.
# Set TEMPURA_SNAP_RELEASE to the URL or path of a .deb or tarball.

.tempura-snap:
  image: swift:6.3-bookworm
  variables:
    TEMPURA_SNAP_DIRECTORY: "."
  script:
    - bash .gitlab/tempura-snap/job install
    - bash .gitlab/tempura-snap/job verify
  cache:
    key: tempura-snap-$CI_JOB_NAME_SLUG
    paths: [$TEMPURA_SNAP_DIRECTORY/.tempura-snap]
    when: always
  artifacts:
    when: always
    expose_as: Snapshots
    paths: [snapshot-results/]
    reports:
      junit: snapshot-results/junit.xml

# For a job with `parallel: N`.
.tempura-snap-shard:
  extends: .tempura-snap
  artifacts:
    expose_as: null
    paths: [snapshot-shards/]
    reports: null

# For the job that needs those.
.tempura-snap-merge:
  extends: .tempura-snap
  image: buildpack-deps:bookworm-scm
  when: always
  cache: []
  script:
    - bash .gitlab/tempura-snap/job install
    - bash .gitlab/tempura-snap/job merge
