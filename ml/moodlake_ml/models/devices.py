"""Chooses the device for a large network."""

import torch


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"
