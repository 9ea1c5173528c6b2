def train_step(model, optimiser, X, y):
    def closure():
        model.zero_grad()
        error = (model(X) - y).square().mean()
        error.backward()
        return error

    return optimiser.step(closure).item()
