name: {en: gradients that add up from step to step, vi: gradient bị cộng dồn qua các bước}
base: reference
replace:
  - old: optimiser.zero_grad()
    new: ""
