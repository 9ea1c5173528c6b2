import torch


def train_step(
    model: torch.nn.Module, optimiser: torch.optim.Optimizer, X: torch.Tensor, y: torch.Tensor
) -> float:
    """Take one step on the mean squared error, and return that error as it was before the step."""
    raise NotImplementedError
