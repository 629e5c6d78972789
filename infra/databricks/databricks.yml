bundle:
  name: moodlake

include:
  - jobs.yml

artifacts:
  moodlake:
    type: whl
    path: .
    build: python3 -m pip wheel --no-deps --wheel-dir dist ../..
    files:
      - source: ./dist/*.whl

variables:
  catalog:
    description: An existing catalog. It gets the schemas bronze, silver, gold, ops and moodlake.
  secret_scope:
    description: Holds FRED_API_KEY and OPENAI_API_KEY.
    default: moodlake
  news:
    description: The news files. If news, prices or reviews is '', its paths come from moodlake.yaml, or it is skipped.
    default: /Volumes/${var.catalog}/${resources.schemas.moodlake.name}/${resources.volumes.landing.name}/news
  prices:
    default: /Volumes/${var.catalog}/${resources.schemas.moodlake.name}/${resources.volumes.landing.name}/prices
  reviews:
    default: /Volumes/${var.catalog}/${resources.schemas.moodlake.name}/${resources.volumes.landing.name}/reviews
  timezone:
    default: America/New_York
  news_schedule:
    description: A Quartz cron expression, whose first field is the seconds.
    default: 0 30 17 ? * MON-FRI
  reviews_schedule:
    default: 0 0 3 * * ?
  maintain_schedule:
    default: 0 0 12 ? * SUN
  cpu_runtime:
    description: A Databricks runtime with Spark 4.1.
    default: 18.x-scala2.13
  cpu_node:
    description: The default node types are for AWS.
    default: m6i.2xlarge
  cpu_workers:
    default: 1
  cpu_ray_cores:
    description: The cores that Ray gets on each worker. Leave some for Spark.
    default: 6
  gpu_runtime:
    default: 18.x-gpu-ml-scala2.13
  gpu_node:
    default: g5.2xlarge
  gpu_workers:
    default: 1
  gpu_ray_cores:
    default: 6
  gpus:
    description: The total number of GPUs on the GPU workers.
    default: 1

resources:
  schemas:
    moodlake:
      catalog_name: ${var.catalog}
      name: moodlake
  volumes:
    lake:
      catalog_name: ${var.catalog}
      schema_name: ${resources.schemas.moodlake.name}
      name: lake
      comment: Staging between Spark and Ray, saved models, and the lock
    landing:
      catalog_name: ${var.catalog}
      schema_name: ${resources.schemas.moodlake.name}
      name: landing
      comment: Files to load, under news, prices and reviews

targets:
  dev:
    default: true
    mode: development # pauses the schedules
    presets:
      artifacts_dynamic_version: true
    variables:
      catalog: moodlake_dev
  prod:
    mode: production
    workspace:
      root_path: /Workspace/Users/${workspace.current_user.userName}/.bundle/${bundle.name}/${bundle.target}
    variables:
      catalog: moodlake
