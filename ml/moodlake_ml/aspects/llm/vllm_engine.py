"""A vLLM engine in this process. On Ray, each actor has one."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from moodlake_ml.aspects.llm.chat import NO_THINKING, TOP_TOKENS, Receiver, Reply, Request
from moodlake_ml.aspects.llm.extractor import LlmExtractor
from moodlake_ml.models.checkpoints import Checkpoint, ModelError

# vLLM reads these when it is imported. An engine's processes all run on one machine.
_ENVIRONMENT = {
    "VLLM_NO_USAGE_STATS": "1",
    "VLLM_HOST_IP": "127.0.0.1",
    "VLLM_LOGGING_LEVEL": "ERROR",
    "VLLM_LOGGING_STREAM": "ext://sys.stderr",
}


def extractor(
    checkpoint: Checkpoint, tensor_parallel: int, engine: Mapping[str, Any], **settings: Any
) -> LlmExtractor:
    return LlmExtractor(Engine(checkpoint, tensor_parallel, engine).ask, **settings)


class Engine:
    def __init__(
        self, checkpoint: Checkpoint, tensor_parallel: int, overrides: Mapping[str, Any]
    ) -> None:
        for name, value in _ENVIRONMENT.items():
            os.environ.setdefault(name, value)
        from vllm import LLM

        arguments = {
            "model": checkpoint.name,
            "revision": checkpoint.hub_revision,
            "tensor_parallel_size": tensor_parallel,
            # Its workers use the GPUs that Ray gave this actor, rather than asking Ray for more.
            "distributed_executor_backend": "mp" if tensor_parallel > 1 else "uni",
            "enable_prefix_caching": True,
            "max_model_len": 8192,
            # Otherwise a model can pad its JSON with whitespace until it runs out of tokens.
            "structured_outputs_config": {"backend": "xgrammar", "disable_any_whitespace": True},
        }
        self._llm = LLM(**{**arguments, **overrides})

    def ask(self, requests: Sequence[Request], receive: Receiver) -> None:
        from vllm.v1.engine.exceptions import EngineDeadError

        try:
            outputs = self._llm.chat(
                [request.messages for request in requests],
                list(map(_sampling, requests)),
                chat_template_kwargs=NO_THINKING,
                use_tqdm=False,
            )
        except EngineDeadError as error:
            raise ModelError(
                "The vLLM engine died, most often for lack of memory. In llm.engine, lower "
                "gpu_memory_utilization or max_num_seqs."
            ) from error
        for position, output in enumerate(outputs):
            receive(position, _reply(output.outputs[0]))


def _sampling(request: Request) -> Any:
    from vllm.sampling_params import SamplingParams, StructuredOutputsParams

    if request.choices:
        # No token is masked, or a model that meant to write something else would seem sure.
        return SamplingParams(temperature=0, max_tokens=1, logprobs=TOP_TOKENS)
    return SamplingParams(
        temperature=request.temperature,
        max_tokens=request.max_tokens,
        structured_outputs=StructuredOutputsParams(json=request.schema),
    )


def _reply(output: Any) -> Reply:
    top = output.logprobs[0].values() if output.logprobs else ()
    first_token = {token.decoded_token: token.logprob for token in top}
    return Reply(output.text, output.finish_reason == "length", first_token)
