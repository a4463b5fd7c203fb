name: shop
"on": [push]
jobs:
  # The only job.
  test: &test
    steps:
      - run: |
          not: a key
  lint: { not: listed }

# Not part of jobs.
env: { CI: true }
---
kind: Service
