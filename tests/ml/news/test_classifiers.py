import pytest
import torch
from peft import LoraConfig, get_peft_model, set_peft_model_state_dict
from safetensors.torch import load_file
from transformers import AutoTokenizer, BertConfig, BertForSequenceClassification

from moodlake_lakehouse.markets.news.tables import GO_EMOTIONS
from moodlake_ml.models.checkpoints import ModelError, resolve
from moodlake_ml.models.transformer import BATCH_TOKENS, Encoder, linear_layers
from moodlake_ml.news import catalog


def save_bert(folder, logits):
    """A tiny classifier with FinBERT's architecture that gives every text these logits."""
    tokenizer = AutoTokenizer.from_pretrained(resolve(catalog.ENCODER).folder())
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    config = BertConfig(**sizes, intermediate_size=8, id2label=dict(enumerate(logits)))
    model = BertForSequenceClassification(config)
    model.classifier.weight.data.zero_()
    model.classifier.bias.data = torch.tensor(list(map(float, logits.values())))
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def test_compact_emotions_do_not_depend_on_the_rest_of_the_batch(loaded):
    model = loaded(catalog.emotions())
    (alone,) = model(["Thank you so much!"])
    _, together, _ = model(["A long story. " * 100, "Thank you so much!", "Hm"])
    assert set(alone.scores) == set(GO_EMOTIONS)
    assert max(alone.scores, key=alone.scores.get) == "gratitude"
    assert together.scores == pytest.approx(alone.scores, abs=1e-4)


@pytest.mark.parametrize(
    "order", [("positive", "negative", "neutral"), ("Neutral", "Positive", "Negative")]
)
def test_a_checkpoints_labels_are_read_by_name(tmp_path, order):
    folder = save_bert(tmp_path, {label: 9 * (label.lower() == "negative") for label in order})
    (result,) = catalog.sentiment(folder).load()(["anything"])
    assert result.scores["finance_sentiment"] == pytest.approx(-1, abs=0.01)


def test_emotions_are_independent_sigmoids(tmp_path):
    (result,) = catalog.emotions(save_bert(tmp_path, dict.fromkeys(GO_EMOTIONS, 0))).load()(["a"])
    assert result.scores == dict.fromkeys(GO_EMOTIONS, 0.5)


def test_the_wrong_kind_of_model_is_refused(tmp_path):
    with pytest.raises(ModelError, match="needs positive and negative"):
        catalog.sentiment(save_bert(tmp_path, {"spam": 0, "ham": 0})).load()
    with pytest.raises(ModelError, match="not that kind of model"):
        catalog.sentiment(catalog.ENCODER).load()


def test_the_lora_merge_equals_pefts(loaded):
    base, saved = Encoder(resolve(catalog.ENCODER)), load_file(catalog.head_path("emotions"))
    layers = list(linear_layers(base))
    adapted = get_peft_model(base.model, LoraConfig(r=8, lora_alpha=8, target_modules=layers))
    weights = {
        f"base_model.model.encoder.{layer}.lora_{theirs}.weight": saved[f"{layer}.{ours}"].float()
        for layer in layers
        for theirs, ours in (("A", "down"), ("B", "up"))
    }
    set_peft_model_state_dict(adapted, weights)
    merged = loaded(catalog.emotions()).classifier._encoder.model
    torch.testing.assert_close(merged.state_dict(), adapted.merge_and_unload().state_dict())


@pytest.fixture(scope="module")
def encoder():
    return Encoder(resolve(catalog.ENCODER))


def test_batches_keep_to_their_tokens_and_shrink_when_memory_runs_out(encoder, monkeypatch):
    texts = [f"{'very ' * (n * 7 % 40)}good" for n in range(80)]
    expected, forward, sizes = encoder(texts), encoder.forward, []

    def out_of_memory(batch):
        sizes.append(batch["input_ids"].numel())
        if sizes[-1] > 300:
            raise torch.OutOfMemoryError
        return forward(batch)

    monkeypatch.setattr(encoder, "forward", out_of_memory)
    assert encoder(texts) == pytest.approx(expected, abs=2e-3)
    assert max(sizes) <= BATCH_TOKENS["cpu"] or torch.cuda.is_available()
    assert sum(size > 300 for size in sizes) <= 4  # it remembers what fits
    assert encoder(texts[5:6]) == pytest.approx(expected[5:6], abs=2e-3)
