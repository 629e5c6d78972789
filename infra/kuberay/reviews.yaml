# Scores reviews with Qwen2.5-32B on vLLM: two engines of two 80 GB GPUs each. Spark runs on the head.
# Change the image and the bucket. The Secret `moodlake` holds AWS_ACCESS_KEY_ID,
# AWS_SECRET_ACCESS_KEY and AWS_REGION.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: moodlake-reviews
spec:
  entrypoint: >-
    moodlake run --lake s3://my-bucket/lake --reviews s3://my-bucket/reviews --log-format json
    --set ray.address=auto --set ray.gpus=4 --set models.preset=paper --set llm.tensor_parallel=2
    --set spark.memory=24g
  shutdownAfterJobFinishes: true
  backoffLimit: 1 # a retry scores only the reviews that have no score yet
  rayClusterSpec:
    rayVersion: "2.61.0"
    authOptions: {mode: token} # a Ray head will not start without a token; needs KubeRay 1.6
    headGroupSpec:
      rayStartParams:
        num-cpus: "0" # leave the head's cores to Spark
      template:
        spec:
          containers:
            - name: head
              image: &image registry.example.com/moodlake:latest
              envFrom: &keys
                - secretRef:
                    name: moodlake
              resources:
                limits: {cpu: 8, memory: 40Gi}
    workerGroupSpecs:
      - groupName: gpu
        # Fixed, because the actors are planned for the nodes that are up when a stage starts.
        replicas: 2
        minReplicas: 2
        maxReplicas: 2
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: worker
                image: *image
                envFrom: *keys
                resources:
                  limits: {cpu: 16, memory: 128Gi, nvidia.com/gpu: 2, ephemeral-storage: 150Gi}
