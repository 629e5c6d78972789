# The jobs' settings. `moodlake init` lists them all. Each run applies those that are set here.
# models:
#   preset: compact
#   # To score reviews through a serving endpoint, name it here, and give llm.url.
#   llm: my-endpoint
# llm:
#   url: https://my-workspace.cloud.databricks.com/serving-endpoints
