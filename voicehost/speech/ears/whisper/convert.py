"""Turning Whisper's published weights into what the ears run, without torch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file

from voicehost.speech.ears.whisper.graph import Weights, sound_graph, text_graph
from voicehost.speech.ears.whisper.model import ENCODER, FILTERS, SOUND, TEXT


def convert(folder: Path) -> None:
    """Convert the downloaded files in place, and remove the raw weights."""
    weights = load_file(folder / "model.safetensors")
    config, generation, tokenizer, preprocessor = (
        json.loads((folder / f"{name}.json").read_bytes())
        for name in ("config", "generation_config", "tokenizer", "preprocessor_config")
    )
    (folder / SOUND).write_bytes(sound_graph(weights, config["decoder_layers"]))
    (folder / TEXT).write_bytes(text_graph(weights, config["decoder_layers"]))
    np.save(folder / FILTERS, np.array(preprocessor["mel_filters"], np.float32))
    spec = _spec(weights, config)
    ids = tokenizer["model"]["vocab"] | {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize("int8")
    (folder / ENCODER).mkdir(exist_ok=True)
    spec.save(str(folder / ENCODER))
    (folder / "model.safetensors").unlink()


def _spec(weights: Weights, config: dict[str, int]) -> WhisperSpec:
    """The whole model for CTranslate2, which runs the encoder fastest."""
    spec = WhisperSpec(
        *(
            config[f"{side}_{size}"]
            for side in ("encoder", "decoder")
            for size in ("layers", "attention_heads")
        )
    )

    def linear(target: Any, prefix: str, *names: str) -> None:
        parts = [weights[f"{prefix}.{name}.weight"] for name in names]
        target.weight = np.concatenate(parts)
        none = np.zeros(len(parts[0]), np.float32)  # keys have no bias
        target.bias = np.concatenate([weights.get(f"{prefix}.{name}.bias", none) for name in names])

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    for side in ("encoder", "decoder"):
        half = getattr(spec, side)
        half.position_encodings.encodings = weights[f"model.{side}.embed_positions.weight"]
        norm(half.layer_norm, f"model.{side}.layer_norm")
        for n, layer in enumerate(half.layer):
            at = f"model.{side}.layers.{n}"
            norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
            linear(layer.self_attention.linear[0], f"{at}.self_attn", "q_proj", "k_proj", "v_proj")
            linear(layer.self_attention.linear[1], f"{at}.self_attn", "out_proj")
            norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            linear(layer.ffn.linear_0, at, "fc1")
            linear(layer.ffn.linear_1, at, "fc2")
            if side == "decoder":
                norm(layer.attention.layer_norm, f"{at}.encoder_attn_layer_norm")
                linear(layer.attention.linear[0], f"{at}.encoder_attn", "q_proj")
                linear(layer.attention.linear[1], f"{at}.encoder_attn", "k_proj", "v_proj")
                linear(layer.attention.linear[2], f"{at}.encoder_attn", "out_proj")
    linear(spec.encoder.conv1, "model.encoder", "conv1")
    linear(spec.encoder.conv2, "model.encoder", "conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights[
        "model.decoder.embed_tokens.weight"
    ]
    return spec
