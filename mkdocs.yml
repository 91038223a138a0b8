# The manual's site, which Zensical builds.
site_name: Grading tools for AI agents
use_directory_urls: false # So that the built site also opens from a folder.

theme:
  font: false
  features: [content.code.copy, navigation.footer, navigation.sections, search.highlight]

markdown_extensions:
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 3
      # GitHub's anchors, so that one link works in both places.
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [packages/gradecore/src, packages/simpleaudit_inspect/src, packages/tmax15k_env/src]
          options:
            filters: public
            merge_init_into_class: true
            show_root_heading: true
            show_signature_annotations: true
            separate_signature: true
            show_source: false

nav:
  - Start: index.md
  - Tutorials:
      - tutorials/first-task.md
      - tutorials/audit-a-chatbot.md
  - Prepare tasks:
      - guides/installing.md
      - guides/curating.md
      - guides/images.md
      - guides/validating.md
      - guides/hardening.md
      - guides/own-tasks.md
  - Train:
      - guides/training.md
      - guides/trainers.md
      - guides/trl.md
      - guides/harbor.md
      - guides/verifiers.md
      - guides/open-instruct.md
      - guides/episodes.md
      - guides/forking.md
      - guides/runtimes.md
      - guides/slurm.md
      - guides/ray.md
  - Evaluate and audit:
      - guides/evaluating.md
      - guides/auditing.md
      - guides/calibrating.md
      - guides/custom-graders.md
  - Help:
      - glossary.md
      - troubleshooting.md
  - Reference:
      - reference/commands.md
      - reference/task-sets.md
      - reference/images.md
      - reference/validation.md
      - reference/verified-set.md
      - reference/curated-set.md
      - reference/server.md
      - reference/rollouts.md
      - reference/records.md
      - reference/tmax-mode.md
      - reference/engines.md
      - reference/faults.md
      - reference/audits.md
  - Python API:
      - api/tmax15k_env.md
      - api/simpleaudit_inspect.md
      - api/gradecore.md
  - Design:
      - design/architecture.md
      - design/threat-model.md
  - Benchmarks:
      - benchmarks/serving.md
      - benchmarks/images.md
      - benchmarks/audits.md
      - benchmarks/commands.md
