import torch
from torch.nn.functional import conv1d, pad

from moodlake_ml.forecast.forecasters.networks import TCN, StackedLstm


def size(network):
    return sum(parameter.numel() for parameter in network.parameters())


def test_the_networks_have_the_papers_sizes():
    assert size(TCN(2, 1)) == 62_465
    assert size(TCN(21, 15)) < 70_000
    assert size(StackedLstm(15)) < 35_000


def test_the_tcn_equals_dilated_causal_convolutions():
    def convolve(series, layer, dilation):
        kernel = layer.weight.unflatten(1, (3, -1)).transpose(1, 2)
        return conv1d(pad(series, (2 * dilation, 0)), kernel, layer.bias, dilation=dilation).relu()

    torch.manual_seed(0)
    tcn, windows = TCN(2, 2), torch.randn(5, 30, 2)
    torch.nn.init.normal_(tcn.head.weight)
    series = windows.mT
    for block, dilation in zip(tcn.blocks, (1, 2, 4), strict=True):
        body = convolve(convolve(series, block.first, dilation), block.second, dilation)
        series = (body + block.skip(series.mT).mT).relu()
    ours, plain = tcn(windows), tcn.head(series[..., -1])
    assert torch.allclose(ours, plain, atol=1e-4)
    gradients = (torch.autograd.grad(out.square().sum(), tcn.parameters()) for out in (ours, plain))
    assert all(torch.allclose(*pair, atol=1e-3) for pair in zip(*gradients, strict=True))
