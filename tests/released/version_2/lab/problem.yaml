format: 2
entry: [heights, centred]
run: all
reference: reference.py
samples: samples
slips_cost_once: true
groups:
  centring: {points: 6, title: {en: Centring, vi: Quy tâm}}
  why: {points: 4, manual: true}
